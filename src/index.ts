export { solve } from './cards/solve.js';
export type { Cell } from './rules/cell.js';
export type { Tint } from './rules/colour.js';
export { judge, type Judgement, type Verdict } from './rules/judge.js';
export type { Kumi, SetName } from './rules/kumi.js';
export { formatLayout, parseLayout, type Layout } from './rules/layout.js';
export { formatPattern, parsePattern, type Pattern } from './rules/pattern.js';
