import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { AskFirst } from '../parts/ask-first.js';
import type { RoomProps } from '../parts/props.js';

/** For the host of a full room, between matches, when more people have come than it seats. */
export function PartyOffer({ visit, room }: RoomProps): JSX.Element {
  const accept = (): void => {
    if (visit.table.value) visit.ask({ type: 'to-lobby' });
    visit.ask({ type: 'make-party' });
  };
  return (
    <aside class="notice room-offer" aria-label={t`Party`}>
      <p role="status">{t`${plural({ waiting: room.unseated ?? 1 }, { 1: 'Someone has', other: '# people have' })} no seat. A party takes up to 100, on the same link.`}</p>
      <AskFirst
        primary
        label={t`Make it a party`}
        warning={t`The room stays a party. Its bots and its tally of wins go, and typed names are hidden.`}
        onYes={accept}
      />
    </aside>
  );
}
