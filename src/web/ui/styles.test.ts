import { readdirSync, readFileSync } from 'node:fs';
import { list, parse } from 'postcss';
import { expect, test } from 'vitest';

const WEB = new URL('../', import.meta.url);
const SHEETS = readdirSync(WEB, { recursive: true, encoding: 'utf8' }).filter(
  (name) => name.endsWith('.css') && !name.endsWith('tokens.css'),
);

/** `1em` is only the inherited size. Units of a container or the screen are proportions, and pass. */
const hasLength = (value) => /\d(px|pt|r?em|%)/.test(value.replace(/(?<![\d.])1em/g, ''));

/** The last and the second of four values are the left and the right. */
function isLopsided(value) {
  const [, right, , left = right] = list.space(value);
  return left !== right && !value.includes('safe-area-inset');
}

/** A ring around a rounded box has that box's radius, plus its distance from it. */
const OFFSET = /(?<=var\(--radius\)) \+ \d+px/;

const COLOUR_CODE = /#[\da-f]{3,8}\b|\b(rgba?|hsla?|hwb|(ok)?l(ab|ch))\(\s*[\d.]/i;

/** A word such as `white`. `Highlight` is the reader's own colour, when colours are forced. */
const isColourName = (prop, value) =>
  /^(fill|stroke|background|(.*-)?color)$/.test(prop) &&
  /^(?!none|inherit|transparent|currentColor|Highlight)[a-z]+$/i.test(value);

const FAULTS = {
  colour: (prop, value) => COLOUR_CODE.test(value) || isColourName(prop, value),
  'font size': (prop, value) => /^(font|font-size|--font-.*)$/.test(prop) && hasLength(value),
  radius: (prop, value) =>
    prop.endsWith('radius') && /\d(px|r?em|%)/.test(value.replace(OFFSET, '')),
  // Over 2rem it is not a step of space, but the room that something else takes.
  space: (prop, value) =>
    /^(margin|padding)|gap$/.test(prop) && /(?<![\d.])[01](\.\d+)?rem/.test(value),
  side: (prop, value) =>
    /(^|-)(top|right|bottom|left)(-|$)/.test(prop) ||
    (/^(text-align|float|clear)$/.test(prop) && /left|right/.test(value)) ||
    (/^(margin|padding|inset|border-width)$/.test(prop) && isLopsided(value)),
};

function faultsIn(css) {
  const found = [];
  parse(css).walkDecls(({ prop, value, source }) => {
    for (const [fault, isIn] of Object.entries(FAULTS)) {
      if (isIn(prop, value)) found.push({ fault, line: source.start.line, prop, value });
    }
  });
  return found;
}

test('style sheets take their values from tokens.css, and name no physical side', () => {
  expect(SHEETS).not.toHaveLength(0);
  const faults = SHEETS.flatMap((sheet) =>
    faultsIn(readFileSync(new URL(sheet, WEB), 'utf8')).map((found) => ({ sheet, ...found })),
  );
  expect(faults).toEqual([]);
});

test.each([
  ['background: linear-gradient(#fff8, var(--sun))', 'colour'],
  ['color: white', 'colour'],
  ['--tint: rgb(0 0 0 / 20%)', 'colour'],
  ['font-size: min(1.1em, 5cqw)', 'font size'],
  ['font-size: 120%', 'font size'],
  ['font: 700 12px serif', 'font size'],
  ['border-radius: 50%', 'radius'],
  ['--radius: 4px', 'radius'],
  ['gap: 0.6rem', 'space'],
  ['left: 0', 'side'],
  ['border-top-color: var(--line)', 'side'],
  ['text-align: right', 'side'],
  ['padding: 0 min(1em, 2vw) 0 0', 'side'],
])('the check refuses "%s"', (declaration, fault) => {
  expect(faultsIn(`a { ${declaration} }`)).toMatchObject([{ fault }]);
});
