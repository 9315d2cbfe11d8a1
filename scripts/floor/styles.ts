import { parse, type ChildNode } from 'postcss';
import { findings, type Finding } from './support.js';

const UNITS: Readonly<Record<string, string>> = {
  cap: 'cap',
  lh: 'lh',
  rlh: 'rlh',
  ...viewportUnits('d', 'dynamic'),
  ...viewportUnits('l', 'large'),
  ...viewportUnits('s', 'small'),
};

function viewportUnits(letter: string, name: string): Record<string, string> {
  const units = ['vh', 'vw', 'vmin', 'vmax', 'vi', 'vb'];
  return Object.fromEntries(units.map((u) => [letter + u, `viewport_percentage_units_${name}`]));
}

/** What a style sheet uses that the oldest browsers lack. */
export function checkStyles(css: string): Finding[] {
  const found: Finding[] = [];
  parse(css).walk((node) => {
    found.push(...findings(node.source?.start?.line ?? 0, featuresOf(node)));
  });
  return found;
}

function featuresOf(node: ChildNode): string[] {
  const all = (text: string, pattern: RegExp): string[] =>
    Array.from(text.matchAll(pattern), ([, name = '']) => name);
  const nested = node.type !== 'decl' && node.type !== 'comment' && node.parent?.type === 'rule';
  if (nested) return ['css.selectors.nesting'];
  switch (node.type) {
    case 'atrule':
      return [`css.at-rules.${node.name}`];
    case 'rule':
      return [
        ...all(node.selector, /:([a-z-]+)/g).map((name) => `css.selectors.${name}`),
        ...all(node.selector, /:(nth-[a-z-]+)\([^)]* of /g).map(
          (n) => `css.selectors.${n}.of_syntax`,
        ),
      ];
    case 'decl':
      return [
        `css.properties.${node.prop}`,
        ...all(node.value, /(?:^|\s)([a-z-]+)(?=\s|$)/g).map(
          (word) => `css.properties.${node.prop}.${word}`,
        ),
        ...all(node.value, /\d([a-z]+)/g).map((unit) => `css.types.length.${UNITS[unit] ?? ''}`),
        ...all(node.value, /([a-z-]+)\(/g).flatMap((name) => [
          `css.types.${name}`,
          `css.types.color.${name}`,
          `css.types.gradient.${name}`,
          `css.types.easing-function.${name}-function`,
        ]),
      ];
    case 'comment':
      return [];
  }
}
