import type { Catalogue } from '../language.js';
import type en from './en.js';

export const journeyText: Catalogue<typeof en> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};

export type JourneyText = typeof en;
