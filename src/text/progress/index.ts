import type { Catalogue } from '../language.js';
import type en from './en.js';

export type ProgressText = typeof en;

export const progressText: Catalogue<ProgressText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
