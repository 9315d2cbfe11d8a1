import type { Catalogue } from '../language.js';
import type en from './en.js';

export type RoomText = typeof en;

export const roomText: Catalogue<RoomText> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};
