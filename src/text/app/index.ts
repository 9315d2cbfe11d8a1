import type { Catalogue } from '../language.js';
import type en from './en.js';

export type AppText = typeof en;

export const appText: Catalogue<AppText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
