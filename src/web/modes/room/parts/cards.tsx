import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { cardsOf, dealFrom, type CardChoice } from '../../../../cards/deal.js';
import { cardsNeeded, MIN_SEATS } from '../../../../match/setup.js';
import { MAX_DECK_CARDS } from '../../../../protocol/http.js';
import { partySettings } from '../../../../protocol/party.js';
import type { RoomView } from '../../../../protocol/room.js';
import { CardsField } from '../../../play/set-up/cards-field.js';
import { FillUp } from '../../../play/set-up/fill-up.js';
import { playableDeck, type PlayableDeck } from '../../../data/decks/store.js';
import { faultOf, sendDeck } from '../../../play/room/api.js';
import { keepSeat, keptSeat, type KeptSeat } from '../../../play/room/kept.js';
import { Button } from '../../../ui/button.js';
import type { RoomProps } from './props.js';

export function bringDeck(
  { code, secret }: Pick<KeptSeat, 'code' | 'secret'>,
  { title, set, cards }: PlayableDeck,
): Promise<unknown> {
  const plain = cards.map(({ name, pattern, ownNumber }) => ({
    name,
    pattern,
    builtIn: !ownNumber,
  }));
  return sendDeck({ code, secret, title, set, cards: plain });
}

function neededIn({ players, settings, party }: RoomView): number {
  if (party) return partySettings(settings).cards;
  return cardsNeeded(Math.max(MIN_SEATS, players.length), settings.cardsToWin);
}

/** The id of the room's own deck, if it came from this browser and is still stored here. */
export function broughtDeck({ code, deck }: RoomView): string | null {
  const id = deck && code !== null ? keptSeat(code)?.deck : undefined;
  return id !== undefined && playableDeck(id) ? id : null;
}

/** The host's choice of cards. An own deck goes to the server, at a size that the room takes. */
export function RoomCards({ visit, room }: RoomProps): JSX.Element {
  async function bring(id: string): Promise<void> {
    const [seat, deck] = [room.code === null ? undefined : keptSeat(room.code), playableDeck(id)];
    if (!seat || !deck) return;
    const cards = await dealFrom(
      { ...room.settings, set: deck.set, deck: deck.cards, kind: null },
      Math.random,
      neededIn(room),
    );
    keepSeat({ ...seat, deck: id });
    await bringDeck(seat, { ...deck, cards: cards.slice(0, MAX_DECK_CARDS) });
  }

  function choose({ deckId, ...settings }: Partial<CardChoice>): void {
    if (deckId) {
      bring(deckId).catch((error: unknown) => (visit.notice.value = faultOf(error)));
      return;
    }
    if (room.deck && settings.kind === undefined) visit.ask({ type: 'drop-deck' });
    visit.ask({ type: 'settings', ...settings });
  }

  return (
    <CardsField
      value={{ ...room.settings, deckId: broughtDeck(room) }}
      needed={neededIn(room)}
      noLevel={room.party && room.settings.rising}
      disabled={!visit.connection.online}
      onChange={choose}
    />
  );
}

/** How many cards a match here needs (J10), if the level or the own deck has fewer. */
export function useShortfall(room: RoomView): number | null {
  const { deck, settings } = room;
  const { set, level, fresh, kind } = settings;
  const [sizes, setSizes] = useState<Readonly<Record<string, number>>>({});
  const choice = `${set} ${level}`;
  useEffect(() => {
    cardsOf({ set, level }, Math.random).then(
      ({ length }) => setSizes((known) => ({ ...known, [choice]: length })),
      // If the count cannot be had here, the server reports a shortage when the match starts.
      () => undefined,
    );
  }, [choice]);
  const needed = neededIn(room);
  // The server fills up the cards of a variant.
  if (kind) return null;
  return (deck?.size ?? (fresh ? needed : sizes[choice]) ?? needed) < needed ? needed : null;
}

/** The host's way to more cards: all the levels, or an own deck filled up. */
export function MoreCards({
  visit,
  room,
  needed,
}: RoomProps & { needed: number }): JSX.Element | null {
  if (!room.deck) {
    return (
      <Button primary onClick={() => visit.ask({ type: 'settings', level: 'mixed' })}>
        {t`Use cards of all levels`}
      </Button>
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
