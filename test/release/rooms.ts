import { expect } from 'vitest';
import { join, syncAll, turnOver } from '../support/client.js';

const OWN_PATTERNS = [
  '.GY./MVGY/..VM',
  'MMMM/CCCC/YYYY',
  '.CC./OVVO/Y..Y',
  'MMCC/YYMM/CCYY',
  'VVGGOO',
];

const scores = ({ view }) => view.seats.map(({ cards }) => cards);

/** Takes the frozen seats again, and plays the match on the own deck to its end. */
export async function playOn(url: string, { ownDeck, withBot }, enter = join) {
  const { code, secrets, watch } = ownDeck;
  const players = [await enter(url, { code, secret: secrets[0] })];
  players.push(await enter(url, { code, secret: secrets[1] }));
  await syncAll(players);
  const [zoe, hanako] = players;
  expect(hanako.room).toMatchObject({
    you: 2,
    host: 1,
    deck: { title: 'Été', size: 5 },
    settings: { cardsToWin: 2 },
    players: [{ name: 'Zoë' }, { name: '花子', handicap: { forgive: true } }],
  });
  expect(scores(zoe)).toEqual([0, 1]);
  expect(zoe.view.result).toMatchObject({ round: 2, winner: null, reason: 'restart' });
  expect(scores(await enter(url, { watch }))).toEqual([0, 1]);

  await turnOver(players);
  await hanako.phase('racing');
  expect(OWN_PATTERNS).toContain(hanako.view.card.pattern);
  await hanako.call();
  await zoe.phase('over');
  expect([zoe.view.champion, scores(zoe)]).toEqual([2, [0, 2]]);

  const ann = await enter(url, { code: withBot.code, secret: withBot.secrets[0] });
  expect(ann.view.seats.slice(0, 2)).toMatchObject([{ cards: 1 }, { bot: 'snail', cards: 0 }]);
  await turnOver([ann]);
  await ann.phase('racing');
  await ann.call();
  await ann.until(({ view }) => view.seats[0].cards === 2);
}
