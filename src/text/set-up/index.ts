import type { Catalogue } from '../language.js';
import type en from './en.js';

export type SetUpText = typeof en;

export const setUpText: Catalogue<SetUpText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
