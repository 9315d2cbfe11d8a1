import { expect } from 'vitest';
import { join, post, syncAll, turnOver } from '../support/client.js';
import { build, nextCard, reportOf } from '../support/crowd.js';

const OWN_PATTERNS = [
  '.GY./MVGY/..VM',
  'MMMM/CCCC/YYYY',
  '.CC./OVVO/Y..Y',
  'MMCC/YYMM/CCYY',
  'VVGGOO',
];

const scores = ({ view }) => view.seats.map(({ cards }) => cards);

/** Takes the frozen seats of every room in a `*-rooms.json` again, and plays on in all at once. */
export async function playOn(url: string, rooms: object, enter = join) {
  const plays = { ownDeck, withBot, party, strangers };
  await Promise.all(
    Object.entries(rooms).map(([kind, room]) =>
      plays[kind](room, (request) => enter(url, request)),
    ),
  );
}

async function ownDeck({ code, secrets, watch }, enter) {
  const players = [await enter({ code, secret: secrets[0] })];
  players.push(await enter({ code, secret: secrets[1] }));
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
  expect(scores(await enter({ watch }))).toEqual([0, 1]);

  await turnOver(players);
  await hanako.phase('racing');
  expect(OWN_PATTERNS).toContain(hanako.view.card.pattern);
  await hanako.call();
  await zoe.phase('over');
  expect([zoe.view.champion, scores(zoe)]).toEqual([2, [0, 2]]);
}

async function withBot({ code, secrets }, enter) {
  const ann = await enter({ code, secret: secrets[0] });
  expect(ann.view.seats.slice(0, 2)).toMatchObject([{ cards: 1 }, { bot: 'snail', cards: 0 }]);
  await turnOver([ann]);
  await ann.phase('racing');
  await ann.call();
  await ann.until(({ view }) => view.seats[0].cards === 2);
}

/** `points`, `board`, `csv` and `report` are what the release's server last sent. */
async function party({ code, secrets, host: secret, points, board, csv, report }, enter) {
  const host = await enter({ code, secret });
  const players = await Promise.all(secrets.map((secret) => enter({ code, secret })));
  await syncAll([host, ...players]);
  const pointsNow = () => players.map(({ view }) => view.own.points);
  expect(host.room).toMatchObject({
    you: 0,
    deck: { title: 'Été', size: 5 },
    settings: { cards: 3, scoring: 'teams', names: 'typed', timeLimit: null },
    players: [
      { name: 'Zoë', team: 1 },
      { name: '花子', team: 2 },
      { name: '=1+1', team: 1 },
      { name: null, team: 2 },
    ],
  });
  expect(players[1].view.seats[0].handicap).toEqual({ forgive: true });
  expect(pointsNow()).toEqual(points);
  expect(host.state.party.played).toBe(2);
  // The other team of two is in the lower half, so only the report has its points (P4).
  const [{ team, rank, points: mean }] = board.teams;
  expect(host.state.party.board.teams).toMatchObject([{ team, rank, points: mean }]);
  expect(host.view.result).toMatchObject({ round: 3, reason: 'restart' });
  expect(await reportOf(host)).toEqual(report);
  expect(await (await post(host.url, 'api/report', { code, secret })).text()).toBe(csv);

  await nextCard(host, players);
  expect(OWN_PATTERNS).toContain(host.view.card.pattern);
  await build([players[2]]);
  await host.ask({ type: 'skip', round: host.view.round });
  await Promise.all(players.map((player) => player.phase('over')));
  expect(pointsNow()).toEqual(points.with(2, points[2] + 200));
  const { attempts } = (await reportOf(host)).players[2];
  expect(attempts.map(({ result }) => result)).toEqual(['correct', 'unfinished', 'correct']);
}

async function strangers({ code, secrets, looks }, enter) {
  const leader = await enter({ code, secret: secrets[0] });
  // The next card turns over by itself, so only the first state is sure to show the void round.
  const [found] = leader.got('state');
  expect(found.room).toMatchObject({
    you: 1,
    host: null,
    quick: { waiting: [] },
    players: looks.map((look) => ({ name: null, look })),
  });
  expect(scores(found)).toEqual([2, 1]);
  expect(found.view.result).toMatchObject({ round: 4, reason: 'restart' });

  const rival = await enter({ code, secret: secrets[1] });
  // Or this would be the rival's second idle round, which loses the seat.
  await build([rival], 1);
  await rival.sync();
  await build([leader]);
  await rival.phase('over');
  expect([rival.room.you, rival.view.champion, scores(rival)]).toEqual([2, 1, [3, 1]]);
}
