import type { Catalogue } from '../language.js';
import type en from './en.js';

export type KindsText = typeof en;

export const kindsText: Catalogue<KindsText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
