import type { Catalogue } from '../language.js';
import type en from './en.js';

export type SoloText = typeof en;

export const soloText: Catalogue<SoloText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
