import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { dealCards } from '../../cards/deal.js';
import { cardsNeeded, MIN_SEATS } from '../../match/setup.js';
import type { RoomView } from '../../protocol/room.js';
import { FillUp } from '../decks/fill-up.js';
import { playableDeck, type PlayableDeck } from '../decks/store.js';
import { faultOf, sendDeck } from './api.js';
import { keptSeat, type KeptSeat } from './kept.js';
import type { RoomProps } from './props.js';
import { roomWords } from './wording.js';

export function bringDeck(
  { code, secret }: Pick<KeptSeat, 'code' | 'secret'>,
  { title, set, cards }: PlayableDeck,
): Promise<unknown> {
  const plain = cards.map(({ name, pattern }) => ({ name, pattern }));
  return sendDeck({ code, secret, title, set, cards: plain });
}

/** How many cards a match here needs (J10), if the level or the own deck has fewer. */
export function useShortfall({ deck, players, settings }: RoomView): number | null {
  const { set, level, cardsToWin } = settings;
  const [sizes, setSizes] = useState<Readonly<Record<string, number>>>({});
  const choice = `${set} ${level}`;
  useEffect(() => {
    dealCards(set, level, Math.random).then(
      ({ length }) => setSizes((known) => ({ ...known, [choice]: length })),
      // The server then says it, at the start.
      () => undefined,
    );
  }, [choice]);
  const needed = cardsNeeded(Math.max(MIN_SEATS, players.length), cardsToWin);
  return (deck?.size ?? sizes[choice] ?? needed) < needed ? needed : null;
}

/** The host's way to more cards: all the levels, or an own deck filled up. */
export function MoreCards({
  visit,
  room,
  needed,
}: RoomProps & { needed: number }): JSX.Element | null {
  if (!room.deck) {
    return (
      <button
        class="button primary"
        onClick={() => visit.ask({ type: 'settings', level: 'mixed' })}
      >
        {roomWords.value.mixLevels}
      </button>
    );
  }
  const seat = room.code === null ? undefined : keptSeat(room.code);
  const deck = seat?.deck === undefined ? undefined : playableDeck(seat.deck);
  if (!seat || !deck) return null;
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
