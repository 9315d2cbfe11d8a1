import { msg, plural } from '@lingui/core/macro';
import type { Idea } from '../../../../cards/ideas.js';
import type { Due, Share, Topic } from '../../../../protocol/class.js';
import type { Language } from '../../../../text/language.js';
import type { Say } from '../../../../text/translator.js';
import { dateLocale, formatListWithAnd } from '../../../platform/format.js';
import { say } from '../../../platform/i18n.js';
import { RUNG_PICTURES } from '../../../play/set-up/ladder.js';
import { isolated } from '../../../play/table/names.js';
import { IDEA_EMBLEMS } from '../../../ui/idea-emblems.js';
import { CHAPTER_LABELS } from '../../../ui/journey-labels.js';
import { ROUTE_EMBLEMS } from '../../../ui/route-emblems.js';
import { dayNamed } from './due.js';
import type { ShownPupil } from './pupils.js';

export function ideaName(idea: Idea): string {
  return say(CHAPTER_LABELS[idea]);
}

export function topicEmblem(topic: Topic): string {
  if (topic.kind === 'lesson') return IDEA_EMBLEMS[topic.idea];
  if (topic.kind === 'own') return ROUTE_EMBLEMS.workshop;
  return RUNG_PICTURES[topic.level === 'mixed' ? 'medium' : topic.level];
}

export function cardsLine(cards: number): string {
  return plural(cards, { one: '# card', other: '# cards' });
}

export function pupilsLine(pupils: number): string {
  return plural(pupils, { one: '# pupil', other: '# pupils' });
}

/** More pupils than this are counted, and not named. */
const NAMED = 3;

export function whoLine(pupils: readonly ShownPupil[]): string {
  if (pupils.length > NAMED) return pupilsLine(pupils.length);
  return formatListWithAnd(pupils.map(({ label }) => isolated(label)));
}

/** "5 of 8" */
export function shareLine({ alone, of }: Share, speak: Say = say): string {
  return speak(msg({ message: `${alone} of ${of}`, context: 'cards built alone' }));
}

/** "7 Dec" */
export function shortDate(at: number | Date, language?: Language): string {
  return new Date(at).toLocaleDateString(dateLocale(language), { day: 'numeric', month: 'short' });
}

/** "7 December 2026" */
export function longDate(at: number, language?: Language): string {
  return new Date(at).toLocaleDateString(dateLocale(language), { dateStyle: 'long' });
}

/** "Fri 8 Jan". It is the day that was chosen, wherever it is read. */
export function dueDate({ date }: Due): string {
  const parts = { weekday: 'short', day: 'numeric', month: 'short' } as const;
  return dayNamed(date).toLocaleDateString(dateLocale(), parts);
}
