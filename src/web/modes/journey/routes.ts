import type { ChapterName } from '../../../cards/journey.js';
import type { Place } from '../../data/progress/journey.js';

/** `number` counts from 1. */
export function cardRoute(chapter: ChapterName, number: number): string {
  return `journey/${chapter}/${number}`;
}

export function raceRoute(chapter: ChapterName): string {
  return `journey/${chapter}/race`;
}

export function routeTo({ chapter: { name, cards }, stop }: Place): string {
  return stop < cards.length ? cardRoute(name, stop + 1) : raceRoute(name);
}
