import { expect, test } from 'vitest';
import { FACES, SEAT_COLOURS } from '../../protocol/face.js';
import { nameFault } from '../../protocol/name.js';
import { LANGUAGES } from '../../text/language.js';
import { showLanguage } from '../platform/i18n.js';
import { lookName } from './look-name.js';

const looks = Object.keys(FACES).flatMap((face) =>
  Object.keys(SEAT_COLOURS).map((colour) => ({ face, colour })),
);

test.each(LANGUAGES)(
  'every look has a name of its own in %s, fit for a player',
  async (language) => {
    await showLanguage(language);
    const names = looks.map(lookName);
    expect(new Set(names).size).toBe(144);
    expect(names.filter((name) => nameFault(name) || /[{}\u2068]/.test(name))).toEqual([]);
  },
);

test.each([
  ['de', 'Grüner Panda', 'Grüne Eule', 'Grünes Einhorn'],
  ['fr', 'Panda olive', 'Hibou olive', 'Licorne olive'],
])('in %s, the colour takes the form that its animal needs', async (language, ...expected) => {
  await showLanguage(language);
  expect(['panda', 'owl', 'unicorn'].map((face) => lookName({ face, colour: 'olive' }))).toEqual(
    expected,
  );
});
