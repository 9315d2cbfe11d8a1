import type { Catalogue } from '../language.js';
import type en from './en.js';

export type LookText = typeof en;

export const lookText: Catalogue<LookText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
