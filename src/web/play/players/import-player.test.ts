import { readFileSync } from 'node:fs';
import { beforeEach, expect, test } from 'vitest';
import { RELEASES } from '../../../../test/release/release.js';
import { fakePage } from '../../../../test/support/local-game.js';
import { openGame } from '../../../../test/support/players.js';
import { formatProgressFile, parseProgressFile } from '../../data/progress/file.js';

const SOLVE = { set: 'classic', level: 'easy', pattern: 'M', time: 900, wrongCalls: 0 };
const LAPS = [{ seconds: 12.5, built: true, won: false }];

async function device() {
  fakePage();
  const game = await openGame();
  return { ...game, ...(await import('./traits.js')), ...(await import('./import-player.js')) };
}

let mia, file;
beforeEach(async () => {
  const game = await device();
  game.switchPlayer(game.add('Mia').id);
  game.recordSolve(SOLVE);
  game.prefer({ language: 'ja', marks: false });
  game.chooseBots({ handicap: { outlines: true, forgive: true } });
  game.slot('laps', 1).write(LAPS);
  mia = { traits: game.traitsOf(game.present.value), progress: game.readProgress() };
  file = parseProgressFile(Buffer.from(formatProgressFile(mia.progress, [], [], mia.traits)));
});

test('H4: a player comes whole to another device, as a new player', async () => {
  const game = await device();
  const first = game.present.value;
  game.prefer({ language: 'fr' });
  expect(await game.importPlayer(file, null)).toEqual({ done: 'imported' });
  expect([game.traitsOf(game.present.value), game.readProgress()]).toEqual(Object.values(mia));
  expect([game.players.value.length, game.readProgress(first.id).cards]).toEqual([2, {}]);
  await game.importPlayer(file, null);
  expect(game.present.value.look).not.toEqual(mia.traits.look);
});

test('H4: into a player who is there, it adds and replaces nothing', async () => {
  const game = await device();
  const ben = game.add('Ben');
  game.fillPreferences(ben.id, { language: 'fr' });
  await game.importPlayer(file, ben);
  expect(game.traitsOf(game.players.value[1])).toMatchObject({
    name: 'Ben',
    look: ben.look,
    preferences: { language: 'fr', marks: false },
    laps: LAPS,
  });
  expect([game.readProgress(ben.id), game.readProgress().cards]).toEqual([mia.progress, {}]);
});

test('a file is asked about only where it may be someone else’s', async () => {
  const game = await device();
  const asks = (contents = file) => game.mayBeAnothers(contents, game.present.value);
  expect(asks(), 'a new device').toBe(false);
  game.recordSolve(SOLVE);
  expect(asks(), 'someone who has played').toBe(true);
  expect(asks({ ...file, player: undefined }), 'a release’s file').toBe(false);
  game.changePlayer(game.present.value.id, { name: 'Mia' });
  expect(asks(), 'her other device').toBe(false);
  game.switchPlayer(game.add().id);
  expect(asks(), 'her brother, on her device').toBe(true);
  expect(asks({ ...file, player: undefined }), 'a release’s file, among several').toBe(true);
});

test('a face or language of a later version is passed over, and a changed name is found', async () => {
  const later = { ...mia.traits, look: { face: 'yak', colour: 'teal' } };
  const text = formatProgressFile(mia.progress, [], [], {
    ...later,
    preferences: { language: 'xx' },
  });
  const game = await device();
  await game.importPlayer(parseProgressFile(Buffer.from(text)), null);
  expect([game.present.value.look.face, game.preferences.value.language]).toEqual(['frog', 'en']);
  expect(parseProgressFile(Buffer.from(text.replace('Mia', 'Max')))).toBe('damaged');
});

test.each(RELEASES)('a file of release %s becomes a new player', async (release) => {
  const contents = parseProgressFile(
    readFileSync(`test/release/fixtures/${release}/progress.json`),
  );
  const game = await device();
  await game.importPlayer(contents, null);
  expect([game.players.value.length, game.readProgress()]).toEqual([2, contents.progress]);
});
