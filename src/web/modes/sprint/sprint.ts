import { cardsBuilt, sprintCard } from '../../../match/sprint.ruleset.js';
import type { SetName } from '../../../rules/kumi.js';
import { recordSprint } from '../../data/progress/store.js';
import { freshId } from '../../platform/fresh.js';
import type { Mode } from '../../play/local/local-game.js';
import type { Save } from '../../play/local/save.js';
import { soloPlace } from '../../play/solo/saves.js';
import { hearTry, newTry, soloSetup, type TryNotes } from '../../play/solo/try.js';

/** A challenge is saved apart, so that it does not carry on the player's own sprint. */
export function sprintMode(set: SetName, toBeat?: number): Mode<TryNotes> {
  return {
    place: soloPlace('sprint', toBeat ? `${set} ${toBeat}` : set),
    opensPaused: true,
    discardOnLeaving: ({ ending }) => ending !== null,
    hear(event, match, before) {
      const { begun } = hearTry(event, match, before, true);
      if (event.type !== 'ended' || !match.ending) return { ...before, begun };
      return { ...before, award: { stars: 0, best: recordSprint(set, cardsBuilt(match)) } };
    },
  };
}

export function newSprint(set: SetName, firstRound = 1): Save<TryNotes> {
  return newTry({ ...soloSetup(set, sprintCard(set, 0, freshId()), firstRound), way: 'sprint' });
}
