import type { Catalogue } from '../language.js';
import type en from './en.js';

export type PartyText = typeof en;

export const partyText: Catalogue<PartyText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
