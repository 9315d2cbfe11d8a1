import type { Catalogue } from '../language.js';
import type en from './en.js';

export type WorkshopText = typeof en;

export const workshopText: Catalogue<WorkshopText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
