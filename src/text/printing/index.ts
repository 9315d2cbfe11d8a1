import type { Catalogue } from '../language.js';
import type en from './en.js';

export type PrintingText = typeof en;

export const printingText: Catalogue<PrintingText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
