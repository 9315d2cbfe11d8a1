import type { Catalogue } from '../language.js';
import type en from './en.js';

/**
 * The rules of the game, for the paper sheet and the page. `paper` and `screen` hold what is true
 * of only one of them. The keys of `captions` are those of the pictures in `art/examples.ts`.
 */
export type RulesText = typeof en;

export const rulesText: Catalogue<RulesText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
