import type { Catalogue } from '../language.js';
import type en from './en.js';

export type HallsText = typeof en;

export const hallsText: Catalogue<HallsText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
