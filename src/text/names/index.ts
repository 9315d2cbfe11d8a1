import type { Catalogue } from '../language.js';
import type en from './en.js';

export type NamesText = typeof en;

export const namesText: Catalogue<NamesText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
