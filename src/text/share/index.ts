import type { Catalogue } from '../language.js';
import type en from './en.js';

export type ShareText = typeof en;

export const shareText: Catalogue<ShareText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
