// A homework card on the solo driver. It has one try, which nothing starts afresh (K4, K5).
import { callsOf, type Match, type RoundRecord } from '../../../match/match.js';
import { keepsRecord } from '../../../cards/card.js';
import { OWN_SEAT } from '../../../match/solo.ruleset.js';
import type { Step } from '../../../match/trace.js';
import type { SetName } from '../../../rules/kumi.js';
import type { StoredTry } from '../../data/stored-games.js';
import type { AsStored } from '../../platform/as-stored.js';
import { slot } from '../../platform/storage.js';
import { handIn, tellSlips } from '../../play/homework/outbox.js';
import { tryName, type CardKey, type Unsent } from '../../play/homework/stored.js';
import { isFinished, type WorkCard } from '../../play/homework/work.js';
import { hadHelp } from '../../play/local/help.js';
import type { Mode } from '../../play/local/local-game.js';
import type { Save } from '../../play/local/save.js';
import {
  faceUp,
  hearTry,
  newTry,
  soloSetup,
  type SoloGame,
  type TryNotes,
} from '../../play/solo/try.js';

/**
 * Face up, but for a Memory card, which waits until the pupil is looking. A Child gets no outlines
 * here: a parent's switch would keep every card from counting as built alone (K7).
 */
export function dealCard(set: SetName, { card }: WorkCard): Save<TryNotes> {
  const save = newTry(soloSetup(set, card));
  const dealt = { ...save, notes: { ...save.notes, hints: Number(save.notes.helped) } };
  return card.kind === 'memory' ? dealt : faceUp(dealt);
}

export function homeworkMode(player: string, key: CardKey): Mode<TryNotes> {
  return {
    place: slot<AsStored<Save<TryNotes>, StoredTry>>(tryName(key), 2),
    hear(event, match, notes, round) {
      if (round && isFinished(player, key)) return notes;
      // First, since a card that is given up counts as helped from then on.
      if (round) handIn(player, unsentOf(key, round, match, notes));
      return hearTry(event, match, notes, !round || !keepsRecord(round.card));
    },
    discardOnLeaving: ({ ending }) => ending !== null || isFinished(player, key),
  };
}

/** At each hint and wrong call, since the pupil may stop here and go on from another device. */
export function noteSlips(player: string, key: CardKey, { match, notes }: SoloGame): void {
  const [hints, calls] = [notes.hints ?? 0, callsOf(match, OWN_SEAT).map(stepOf)];
  if (match.ending !== null || hints + calls.length === 0) return;
  tellSlips(player, keyOf(key), hints, calls);
}

/** Without whatever else the object holds. */
function keyOf(card: CardKey): CardKey {
  return { class: card.class, homework: card.homework, index: card.index };
}

function stepOf({ time, layout }: Step): Step {
  return { time: Math.round(time), layout };
}

function unsentOf(key: CardKey, round: RoundRecord, match: Match, notes: TryNotes): Unsent {
  return {
    ...keyOf(key),
    // The help may have been had meanwhile, in another mode.
    hints: Math.max(notes.hints ?? 0, Number(hadHelp(match.set, round.card.pattern))),
    duration: Math.round(round.duration),
    calls: round.calls.map(stepOf),
    trace: (round.traces[OWN_SEAT] ?? []).map(stepOf),
    endedAt: Date.now(),
    isBuilt: round.winner === OWN_SEAT,
  };
}
