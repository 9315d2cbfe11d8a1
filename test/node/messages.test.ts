import { getCatalogs } from '@lingui/cli/api';
import { getConfig } from '@lingui/conf';
import { describe, expect, test } from 'vitest';
import { faultOf } from '../../scripts/messages/faults.js';
import { messages } from '../../scripts/messages/plugin.js';
import { checkExtracted } from '../../scripts/messages/up-to-date.js';
import { LANGUAGES, SOURCE_LANGUAGE } from '../../src/text/language.js';

const catalogues = await Promise.all(
  (await getCatalogs(getConfig())).map(async (catalogue) => ({
    path: catalogue.path,
    inSource: await catalogue.collect(),
    files: await catalogue.readAll(),
  })),
);

describe.each(LANGUAGES)('%s', (language) => {
  test('has exactly the messages of the source; `npm run messages` updates its files', () => {
    const english = (entries) => Object.values(entries ?? {}).map(({ message }) => message);
    for (const { inSource, files } of catalogues) {
      expect(english(inSource).length).toBeGreaterThan(0);
      expect(english(files[language]).sort()).toEqual(english(inSource).sort());
      expect(Object.keys(files[language]).sort()).toEqual(Object.keys(inSource).sort());
    }
  });

  test.skipIf(language === SOURCE_LANGUAGE)('has a sound translation of each', () => {
    const faults = catalogues.flatMap(({ path, files }) =>
      Object.values(files[language]).flatMap(({ message, translation, extra, obsolete }) => {
        const fault =
          obsolete || extra.flags.includes('fuzzy')
            ? 'is marked fuzzy or obsolete'
            : faultOf(message, translation, language);
        return fault ? `${path.replace('{locale}', language)}.po: "${message}" ${fault}` : [];
      }),
    );
    expect(faults).toEqual([]);
  });

  test('words a message that is in both catalogues in one way', () => {
    const [core, screens] = catalogues.map(({ files }) => files[language]);
    const differing = Object.keys(core).filter(
      (id) => id in screens && screens[id].translation !== core[id].translation,
    );
    expect(differing.map((id) => core[id].message)).toEqual([]);
  });
});

const CARDS = '{cards, plural, one {# card for {name}} other {# cards for {name}}}';

test.each([
  ['Hello, {name}', '', 'fr', 'is missing'],
  ['Hello, {name}', 'Salut, {name', 'fr', 'is not valid ICU'],
  ['Hello, {name}', 'Salut, {nom}', 'fr', 'has {nom}, not {name}'],
  ['Hello, {name}', 'Salut', 'fr', 'has no placeholder, not {name}'],
  ['Hello, {name}', "D'{name} à l'ami", 'fr', 'has no placeholder, not {name}'],
  ['Hello!', 'Salut !', 'fr', 'needs a no-break space by its punctuation'],
  [
    CARDS,
    '{cards, plural, one {# carte} other {# cartes}}',
    'fr',
    'has {cards}, not {cards} {name}',
  ],
  [CARDS, '{cards, plural, other {# cartes pour {name}}}', 'fr', 'has no "one" form for {cards}'],
  [CARDS, '{cards, plural, one {# karta} other {# {name}}}', 'pl', 'has no "few" form for {cards}'],
  [CARDS, '{name}に{cards}まい', 'ja', null],
  [
    CARDS,
    '{cards, plural, =1 {карта} few {# карти} many {# карт} other {# {name}}}',
    'uk',
    'has no "one" form for {cards}',
  ],
  ['{gender, select, other {Mint}}', 'menthe', 'fr', null],
  ['{gender, select, other {Mint}}', '{sex, select, other {verde}}', 'es', 'has {sex}, not none'],
])('the check of "%s" as "%s" in %s', (english, translation, language, fault) => {
  expect(faultOf(english, translation, language)).toEqual(fault);
});

test('the build refuses a macro that is used as a value', async () => {
  const compile = (code) =>
    messages()[0].transform.handler(`import { t } from '@lingui/core/macro'; ${code}`, 'a.ts');
  await expect(compile('f(t`Play`, [t]);')).rejects.toThrow('`t` is a macro');
  await expect(compile('f(t`Play`, (t) => t);')).resolves.toBeDefined();
});

test('the build refuses a message that has not been extracted', () => {
  const { inSource, files } = catalogues[0];
  expect(() => checkExtracted(inSource, files.en)).not.toThrow();
  expect(() => checkExtracted({ ...inSource, new: { message: 'Blitz' } }, files.en)).toThrow(
    'Run `npm run messages`: the files in locales/ lack "Blitz"',
  );
});
