import type { Catalogue } from '../language.js';
import type en from './en.js';

export type KeysText = typeof en;

export const keysText: Catalogue<KeysText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
