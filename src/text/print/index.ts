import type { Catalogue } from '../language.js';
import type en from './en.js';

/** What the PDF says apart from the rules, and the words for its warnings. */
export type PrintText = typeof en;

export const printText: Catalogue<PrintText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
