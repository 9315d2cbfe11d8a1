import type { Catalogue } from '../language.js';
import type en from './en.js';

export type QuickText = typeof en;

export const quickText: Catalogue<QuickText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
