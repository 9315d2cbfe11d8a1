import type { JSX } from 'preact';
import { partySettings } from '../../../../protocol/party.js';
import { useSecondsLeft } from '../../../play/table/clock.js';
import type { PartyProps, PlayProps } from './props.js';
import { partyWords } from './words.js';

/** From this many seconds, the clock stands out. */
const HURRY = 10;
/** With no limit, the time so far is what has gone of a day. */
const DAY = 86_400;

/** The seconds until the time is up or the next card turns by itself, if either will. */
export function useWait({ party, table }: PartyProps): number | null {
  return useSecondsLeft({ at: party.at, paused: table?.view.value.paused ?? false }, party.wait);
}

/** "Card 3 of 8": the one in play, the one just played, or before any, the first. */
export function cardLine({ party, table }: PlayProps): string {
  const { result } = table.view.value;
  const counted = result && !(result.winner === null && result.reason === 'restart');
  return partyWords.value.cardOf(
    Math.min(party.cards, party.played + (counted ? 0 : 1)),
    party.cards,
  );
}

/** The time left for the card, with a bar that runs down, or with no limit the time so far. */
export function Clock(props: PlayProps): JSX.Element | null {
  const t = partyWords.value;
  const view = props.table.view.value;
  const racing = view.phase === 'racing';
  const left = useWait(props);
  const ofDay = useSecondsLeft(view, racing && left === null ? DAY * 1000 - view.clock : null);
  if (!racing) return null;
  const seconds = left ?? DAY - (ofDay ?? DAY);
  const { timeLimit } = partySettings(props.room.settings);
  return (
    <div class={left !== null && left <= HURRY ? 'party-clock hurry' : 'party-clock'}>
      {left !== null && timeLimit !== null && <Bar share={left / timeLimit} />}
      <b role="timer" aria-label={left === null ? t.timeSoFar : t.timeLeft}>
        {`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}
      </b>
    </div>
  );
}

/** Only a picture of a figure that stands beside it. */
export function Bar({ share }: { share: number }): JSX.Element {
  return (
    <span class="party-bar">
      <i style={{ '--share': Math.min(1, share) }} />
    </span>
  );
}
