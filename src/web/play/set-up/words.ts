import { msg, t } from '@lingui/core/macro';
import { settled, type CardSource } from '../../../cards/deal.js';
import type { Idea } from '../../../cards/ideas.js';
import { IDEA_LABELS, KIND_LABELS, LEVEL_LABELS, SET_LABELS } from '../../../text/labels.js';
import type { Say } from '../../../text/translator.js';
import type { Words } from '../../platform/format.js';
import { say } from '../../platform/i18n.js';
import { CHAPTER_LABELS } from '../../ui/journey-labels.js';

/** "Lesson: Chains", by default in the page's language. */
export function lessonName(idea: Idea, speak: Say = say): string {
  return speak(msg`Lesson: ${{ idea: speak(CHAPTER_LABELS[idea]) }}`);
}

/** The rung of the game's own cards. */
export function rungName(source: CardSource): string {
  const { level, kind } = settled(source);
  if (kind === 'expert') return say(KIND_LABELS.expert);
  return level === 'mixed' ? t`Mixed levels` : say(LEVEL_LABELS[level]);
}

/** All that is dealt but the rung or the deck's title: "Two-tone", "Rings", "Memory". */
export function foldedWords(source: CardSource): Words {
  const { set, fresh, deck, kind, idea } = settled(source);
  const isRung = kind === 'expert' && !deck;
  return [
    say(SET_LABELS[set]),
    idea ? say(IDEA_LABELS[idea]) : fresh && !deck && !isRung && t`Fresh`,
    kind && !isRung && say(KIND_LABELS[kind]),
  ];
}
