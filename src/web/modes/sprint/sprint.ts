import type { CardIdea } from '../../../cards/card.js';
import { ideaCards } from '../../../cards/idea-cards.js';
import { seededRandom } from '../../../cards/random.js';
import { cardsBuilt, sprintCard, sprintLevel } from '../../../match/sprint.ruleset.js';
import type { SetName } from '../../../rules/kumi.js';
import { IDEA_LABELS, SET_LABELS } from '../../../text/labels.js';
import { recordSprint } from '../../data/progress/store.js';
import { lineOf } from '../../platform/format.js';
import { freshId } from '../../platform/fresh.js';
import { say } from '../../platform/i18n.js';
import type { Mode } from '../../play/local/local-game.js';
import type { Save } from '../../play/local/save.js';
import { soloPlace } from '../../play/solo/saves.js';
import { hearTry, newTry, soloSetup, type TryNotes } from '../../play/solo/try.js';

export interface SprintCards {
  readonly set: SetName;
  readonly idea?: CardIdea | null | undefined;
}

/** More than anyone can build or skip in a sprint. */
const IDEA_DECK = 60;

export function sprintPath({ set, idea }: SprintCards): string {
  return idea ? `sprint/${set}/${idea}` : `sprint/${set}`;
}

/** "Classic · Rings" */
export function sprintLine({ set, idea }: SprintCards): string {
  return lineOf([say(SET_LABELS[set]), idea && say(IDEA_LABELS[idea])]);
}

/**
 * A challenge or an idea is saved apart, so that it does not carry on the player's own sprint. An
 * idea's cards are easier or harder than the usual ones, so they set no record.
 */
export function sprintMode({ set, idea }: SprintCards, toBeat?: number): Mode<TryNotes> {
  return {
    place: soloPlace('sprint', [set, idea, toBeat].filter(Boolean).join(' ')),
    opensPaused: true,
    discardOnLeaving: ({ ending }) => ending !== null,
    hear(event, match, before) {
      const { begun } = hearTry(event, match, before, true);
      if (event.type !== 'ended' || !match.ending) return { ...before, begun };
      const best = !idea && recordSprint(set, cardsBuilt(match));
      return { ...before, award: { stars: 0, best } };
    },
  };
}

export function newSprint({ set, idea }: SprintCards, firstRound = 1): Save<TryNotes> {
  const setup = soloSetup(set, sprintCard(set, 0, freshId()), firstRound);
  const levels = Array.from({ length: IDEA_DECK }, (_, i) => sprintLevel(i));
  const deck = idea ? [...ideaCards(set, idea, levels, seededRandom(setup.seed))] : setup.deck;
  return newTry({ ...setup, deck, way: 'sprint' });
}
