import type { Catalogue } from '../language.js';
import type en from './en.js';

/** The names of the built-in cards, by the English name that their deck file gives. */
export type CardNames = typeof en;

export const cardNames: Catalogue<CardNames> = {
  en: () => import('./en.js'),
  fr: () => import('./fr.js'),
  ja: () => import('./ja.js'),
};

/** A built-in card's name in the language of `names`. Any other name stays as it is. */
export function translateName(names: CardNames, name: string): string {
  return Object.hasOwn(names, name) ? names[name as keyof CardNames] : name;
}
