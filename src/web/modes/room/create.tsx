import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { shuffle } from '../../../cards/random.js';
import { CARDS_TO_WIN, cardsNeeded, MIN_SEATS } from '../../../match/setup.js';
import { MAX_DECK_CARDS, type Created } from '../../../protocol/http.js';
import { say } from '../../platform/i18n.js';
import { navigate } from '../../platform/navigation.js';
import { FillUp } from '../../play/set-up/fill-up.js';
import { playableDeck, type PlayableDeck } from '../../data/decks/store.js';
import { Button } from '../../ui/button.js';
import { DEAD_ENDS, Page, Trouble } from '../../ui/page.js';
import { ownLook } from '../../data/profile.js';
import { createRoom, faultOf, type Fault } from '../../play/room/api.js';
import { RoomTrouble, Waiting } from './parts/trouble.js';
import { keepSeat, keptName } from '../../play/room/kept.js';
import { bringDeck } from './parts/cards.js';

/**
 * Makes a room and goes to it. The room replaces this screen in the history, so Back makes no
 * other.
 */
export function Create({ deck, party }: { deck?: PlayableDeck; party?: boolean }): JSX.Element {
  const [fault, setFault] = useState<Fault | null>(null);
  // If only the deck fails to arrive, another try uses the same room.
  const made = useRef<Created | null>(null);

  useLayoutEffect(() => {
    if (fault) return;
    let wanted = true;
    const create = async (): Promise<void> => {
      const seat = (made.current ??= await createRoom({
        name: keptName.read(),
        look: ownLook.peek(),
        party,
      }));
      keepSeat({ ...seat, deck: deck?.id });
      if (deck) await bringDeck(seat, deck);
      if (wanted) navigate(`room/${seat.code}`, true);
    };
    create().catch((error: unknown) => setFault(faultOf(error)));
    return () => (wanted = false);
  }, [fault]);

  if (fault) return <RoomTrouble fault={fault} retry={() => setFault(null)} />;
  return <Waiting message={t`Making your room…`} />;
}

/** The same with one of the player's decks, once it is of a size that a room takes. */
export function CreateWithDeck({ id }: { id: string }): JSX.Element {
  const [deck, setDeck] = useState(() => playableDeck(id));
  if (!deck) return <Trouble message={say(DEAD_ENDS.deck)} />;
  const needed = cardsNeeded(MIN_SEATS, CARDS_TO_WIN);
  const size = deck.cards.length;
  if (size >= needed && size <= MAX_DECK_CARDS) return <Create deck={deck} />;

  const cut = (): void =>
    setDeck({ ...deck, cards: shuffle(deck.cards, Math.random).slice(0, MAX_DECK_CARDS) });
  return (
    <Page title={t`Create room`}>
      <div class="panel stack">
        <h2 class="room-deck">
          <bdi>{deck.title}</bdi>
        </h2>
        <FillUp deck={deck} needed={needed} onFilled={(cards) => setDeck({ ...deck, cards })} />
        {size > MAX_DECK_CARDS && (
          <>
            <p>{t`This deck has ${{ cards: size }} cards, and a room takes ${{ most: MAX_DECK_CARDS }} at most.`}</p>
            <Button primary onClick={cut}>
              {t`Draw ${{ cards: MAX_DECK_CARDS }} of them`}
            </Button>
          </>
        )}
      </div>
    </Page>
  );
}
