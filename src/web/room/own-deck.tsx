import type { JSX } from 'preact';
import { cardsNeeded, MIN_SEATS } from '../../match/setup.js';
import type { RoomView } from '../../protocol/room.js';
import { FillUp } from '../decks/fill-up.js';
import { playableDeck, type PlayableDeck } from '../decks/store.js';
import { faultOf, sendDeck } from './api.js';
import { keptSeat, type KeptSeat } from './kept.js';
import type { RoomProps } from './props.js';
import { explain, isHost } from './wording.js';

export function bringDeck(
  { code, secret }: Pick<KeptSeat, 'code' | 'secret'>,
  { title, set, cards }: PlayableDeck,
): Promise<unknown> {
  const plain = cards.map(({ name, pattern }) => ({ name, pattern }));
  return sendDeck({ code, secret, title, set, cards: plain });
}

/** How many cards a match here needs (J10), if the host's own deck has fewer. */
export function shortfall({ deck, players, settings }: RoomView): number | null {
  const needed = cardsNeeded(Math.max(MIN_SEATS, players.length), settings.cardsToWin);
  return deck && deck.size < needed ? needed : null;
}

/** A deck that did for two may not do for four. The host who brought it can fill it up. */
export function DeckShortage({ visit, room }: RoomProps): JSX.Element | null {
  const needed = shortfall(room);
  if (needed === null) return null;
  const seat = room.code !== null && isHost(room) ? keptSeat(room.code) : undefined;
  const deck = seat?.deck === undefined ? undefined : playableDeck(seat.deck);
  if (!seat || !deck || deck.cards.length >= needed) {
    return <p class="room-fault">{explain({ reason: 'too-few-cards', needed })}</p>;
  }
  return (
    <FillUp
      deck={deck}
      needed={needed}
      onFilled={(cards) => {
        bringDeck(seat, { ...deck, cards }).catch((error: unknown) => {
          visit.notice.value = faultOf(error);
        });
      }}
    />
  );
}
