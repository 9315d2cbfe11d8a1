import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { partySettings } from '../../../../protocol/party.js';
import { countdown, stopwatch } from '../../../play/table/clock.js';
import { useSeconds, type TimeSource } from '../../../ui/clock.js';
import { Timer } from '../../../ui/timer.js';
import type { PartyProps, PlayProps } from './props.js';

/** Counts down until the time is up or the next card turns by itself, if either will. */
function waitOf({ party, table }: PartyProps): TimeSource | null {
  return countdown({ at: party.at, paused: table?.view.value.paused ?? false }, party.wait);
}

/** The whole seconds left of that wait. */
export function useWait(props: PartyProps): number | null {
  return useSeconds(waitOf(props));
}

/** "Card 3 of 8": the one in play, the one just played, or before any, the first. */
export function cardLine({ party, table }: PlayProps): string {
  const { result } = table.view.value;
  const counted = result && !(result.winner === null && result.reason === 'restart');
  return t`Card ${{ card: Math.min(party.cards, party.played + (counted ? 0 : 1)) }} of ${{ cards: party.cards }}`;
}

/** The time left for the card, with a bar that runs down, or with no limit the time so far. */
export function Clock(props: PlayProps): JSX.Element | null {
  const view = props.table.view.value;
  if (view.phase !== 'racing') return null;
  const wait = waitOf(props);
  const { timeLimit } = partySettings(props.room.settings);
  return (
    <Timer
      class="party-clock"
      clock={wait ?? stopwatch(view)}
      total={wait && timeLimit !== null ? timeLimit * 1000 : undefined}
      label={() => (wait ? t`Time left` : t`Time so far`)}
      urgent
    />
  );
}
