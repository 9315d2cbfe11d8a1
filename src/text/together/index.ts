import type { Catalogue } from '../language.js';
import type en from './en.js';

export type TogetherText = typeof en;

export const togetherText: Catalogue<TogetherText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
