import type { JSX } from 'preact';
import type { RoomProps } from '../parts/props.js';
import { Button } from '../../../ui/button.js';
import { partyWords } from './words.js';

/** For the host of a full room, between matches, when more people have come than it seats. */
export function PartyOffer({ visit, room }: RoomProps): JSX.Element {
  const t = partyWords.value;
  const accept = (): void => {
    if (visit.table.value) visit.ask({ type: 'to-lobby' });
    visit.ask({ type: 'make-party' });
  };
  return (
    <aside class="notice room-offer" aria-label={t.title}>
      <p role="status">{t.offer(room.unseated ?? 1)}</p>
      <Button primary onClick={accept}>
        {t.makeParty}
      </Button>
    </aside>
  );
}
