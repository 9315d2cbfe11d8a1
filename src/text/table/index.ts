import type { Catalogue } from '../language.js';
import type en from './en.js';

export type TableText = typeof en;

export const tableText: Catalogue<TableText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
