import type { Catalogue } from '../language.js';
import type en from './en.js';

export type ReplayText = typeof en;

export const replayText: Catalogue<ReplayText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
