import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Idea } from '../../../cards/ideas.js';
import { formatCode } from '../../../protocol/code.js';
import type { Created } from '../../../protocol/http.js';
import { playableDeck, type PlayableDeck } from '../../data/decks/store.js';
import { ownLook } from '../../data/players/players.js';
import { say } from '../../platform/i18n.js';
import { navigate } from '../../platform/navigation.js';
import { createRoom, faultOf, sendLesson, type Fault } from '../../play/room/api.js';
import { keptName } from '../../play/room/kept-name.js';
import { keepSeat, recentSeats } from '../../play/room/kept.js';
import { useSeats } from '../../play/room/use-seats.js';
import { Button } from '../../ui/button.js';
import { DEAD_ENDS, Trouble } from '../../ui/screen.js';
import { bringDeck } from './parts/own-deck.js';
import { RoomTrouble, Waiting } from './parts/trouble.js';

/**
 * Makes a room and goes to it. The room replaces this screen in the history, so Back makes no
 * other.
 */
export function Create({
  deck,
  lesson,
  party,
}: {
  deck?: PlayableDeck | undefined;
  lesson?: Idea | undefined;
  party?: boolean;
}): JSX.Element {
  const [fault, setFault] = useState<Fault | null>(null);
  // If only the deck fails to arrive, another try uses the same room.
  const made = useRef<Created | null>(null);

  useLayoutEffect(() => {
    if (fault) return;
    let wanted = true;
    const create = async (): Promise<void> => {
      const seat = (made.current ??= await createRoom({
        // The host sees the name in the lobby, and nothing starts until they say so.
        name: party ? undefined : keptName.read()?.name,
        look: ownLook.peek(),
        party,
      }));
      keepSeat({ ...seat, hosts: party ? 'party' : 'room', nameless: false });
      if (deck) await bringDeck(seat, deck);
      if (lesson) await sendLesson({ ...seat, idea: lesson });
      if (wanted) navigate(`room/${seat.code}`, true);
    };
    create().catch((error: unknown) => setFault(faultOf(error)));
    return () => (wanted = false);
  }, [fault]);

  if (fault) return <RoomTrouble fault={fault} retry={() => setFault(null)} />;
  return <Waiting message={t`Making your room…`} />;
}

/** The same with one of the player's decks. */
export function CreateWithDeck({ id, party }: { id: string; party?: boolean }): JSX.Element {
  const deck = playableDeck(id);
  if (!deck) return <Trouble message={say(DEAD_ENDS.deck)} />;
  if (deck.cards.length === 0)
    return <Trouble message={t`This deck has no card that can be built yet.`} />;
  return party ? <CreateParty deck={deck} /> : <Create deck={deck} />;
}

/** The same for a party. If this browser hosts one already, the way back to that comes first. */
export function CreateParty({ deck, lesson }: { deck?: PlayableDeck; lesson?: Idea }): JSX.Element {
  // The party that this screen goes on to make must not count.
  const [earlier] = useState(() => recentSeats().map(({ code }) => code));
  const [wantsAnother, setWantsAnother] = useState(false);
  const { seats, isChecked } = useSeats(() =>
    recentSeats()
      .filter(({ code, hosts }) => hosts === 'party' && earlier.includes(code))
      .slice(0, 1),
  );
  const [running] = seats;
  if (!running || wantsAnother) return <Create party deck={deck} lesson={lesson} />;
  if (!isChecked) return <Waiting message={t`Looking for your party…`} />;
  return (
    <Trouble message={t`You’re already hosting a party.`}>
      <p class="room-code" dir="ltr" translate={false}>
        {formatCode(running.code)}
      </p>
      <Button primary onClick={() => navigate(`room/${running.code}`, true)}>
        {t`Back to your party`}
      </Button>
      <Button onClick={() => setWantsAnother(true)}>{t`New party`}</Button>
    </Trouble>
  );
}
