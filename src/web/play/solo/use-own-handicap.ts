import { useLayoutEffect } from 'preact/hooks';
import { OWN_SEAT } from '../../../match/solo.ruleset.js';
import { isDealtToChild, useChild } from './child.js';
import { faceUp, practiceAgain, type SoloGame } from './try.js';

/**
 * Deals a card of the journey or of practice again when the Child handicap is switched on or off.
 * A cloth that has been played on is never taken away: the change then waits for the next card.
 */
export function useOwnHandicap(game: SoloGame): void {
  const child = useChild().value;
  useLayoutEffect(() => {
    const { match, notes } = game;
    const isUntouched = !match.ending && game.tableFor(OWN_SEAT).savedLayout() === '';
    if (child === isDealtToChild(match) || !isUntouched) return;
    const save = practiceAgain(match);
    // The outlines that were on show have given the solution away.
    const helped = { ...save.notes, helped: notes.helped || !child };
    game.replace(match.phase === 'turning' ? save : faceUp({ ...save, notes: helped }));
  }, [child]);
}
