import type { Catalogue } from '../language.js';
import type en from './en.js';

export type ReportText = typeof en;

export const reportText: Catalogue<ReportText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
