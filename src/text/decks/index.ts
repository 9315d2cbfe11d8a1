import type { Catalogue } from '../language.js';
import type en from './en.js';

export type DecksText = typeof en;

export const decksText: Catalogue<DecksText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
