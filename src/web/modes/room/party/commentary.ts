import { t } from '@lingui/core/macro';
import { useEffect, useRef, useState } from 'preact/hooks';
import { useSecondsLeft } from '../../../play/table/clock.js';
import { describeCard } from '../../../play/table/commentary.js';
import { useCardInSight } from '../../../play/table/memory.js';
import { DURATIONS } from '../../../../match/timing.js';
import { announce } from '../../../ui/announcer.js';
import { cue } from '../../../ui/cue.js';
import { throwConfetti } from '../../../ui/flourishes.js';
import { SHOUT_TIME } from '../../../ui/shout.js';
import type { PartyProps } from './props.js';
import { endingLine } from './scores.js';
import { outcomeLine } from './words.js';

const NO_VIEW = { card: null, clock: 0, at: 0, paused: false, phase: 'lobby' } as const;

/** Gives the big screen its sound and speech. Returns the seat whose shout is on show. */
export function usePartyCommentary({ room, party, table }: PartyProps): number | null {
  const view = table?.view.value ?? NO_VIEW;
  const { phase, paused } = view;
  const { tally, board } = party;
  const count = useSecondsLeft(
    view,
    phase === 'countdown' ? DURATIONS.countdown - view.clock : null,
  );
  const card = useCardInSight(view);
  const first = phase === 'racing' || phase === 'verdict' ? (tally.first?.seat ?? null) : null;
  const [shouting, setShouting] = useState<number | null>(null);

  useChange(room.players.length, (before) => {
    if (!table && room.players.length > before) cue('laid');
  });
  useChange(count, () => count && cue('count'));
  useChange(paused, () => paused && announce(t`Paused`));
  useChange(card?.pattern, () => {
    if (!card) return;
    announce(describeCard(card));
    cue('reveal');
  });
  useChange(first, () => {
    if (first === null) return;
    setShouting(first);
    cue('call');
  });
  useChange(phase, () => {
    if (phase === 'verdict' && table) announce(outcomeLine({ party, table }));
    if (phase !== 'over' || !board) return;
    announce(endingLine({ room, board }));
    cue('champion');
    throwConfetti();
  });
  useEffect(() => {
    if (shouting === null) return;
    const timer = setTimeout(() => setShouting(null), SHOUT_TIME);
    return () => clearTimeout(timer);
  }, [shouting]);
  return shouting;
}

/** Only changes are announced, and not the state in which the screen opened. */
function useChange<T>(value: T, react: (before: T) => unknown): void {
  const known = useRef(value);
  useEffect(() => {
    if (known.current !== value) react(known.current);
    known.current = value;
  }, [value]);
}
