import type { Catalogue } from '../language.js';
import type en from './en.js';

export type DealerText = typeof en;

export const dealerText: Catalogue<DealerText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
