import type { Catalogue } from '../language.js';
import type en from './en.js';

export type KeepingText = typeof en;

export const keepingText: Catalogue<KeepingText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
