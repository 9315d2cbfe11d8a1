// A room plays a copy of its host's own deck. This sends the copy, and sends it again after an edit.
import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import { checksum, shuffle } from '../../../../cards/random.js';
import type { Created } from '../../../../protocol/http.js';
import { tidy } from '../../../../protocol/name.js';
import { MAX_DECK_CARDS, type RoomView } from '../../../../protocol/room.js';
import { playableDeck, watchDecks, type PlayableDeck } from '../../../data/decks/store.js';
import { useStored } from '../../../data/decks/use-stored.js';
import { faultOf, sendDeck } from '../../../play/room/api.js';
import { amendSeat, keptSeat, type SentDeck } from '../../../play/room/kept.js';
import type { Visit } from '../../../play/room/visit.js';
import { isHost } from './wording.js';

/** Counts the decks sent. The answer may come after the room's state, so screens follow both. */
const sends = signal(0);

/** The server adds built-in cards as it deals, if it needs more. Of too many, a draw is sent. */
export async function bringDeck({ code, secret }: Created, deck: PlayableDeck): Promise<void> {
  const { id, set, cards } = deck;
  // A title or a card's name may well be a pupil's (K2).
  const title = keptSeat(code)?.nameless ? null : deck.title;
  const drawn = cards.length > MAX_DECK_CARDS ? shuffle(cards, Math.random) : cards;
  const plain = drawn
    .slice(0, MAX_DECK_CARDS)
    .map(({ name, pattern }) => (title === null ? { pattern } : { name, pattern }));
  await sendDeck({ code, secret, title, set, cards: plain, fill: true });
  amendSeat(code, { deck: id, sent: asSent(deck, title) });
  sends.value++;
}

/** Sends one of the player's decks to the room, and says so if that fails. */
export function chooseDeck(visit: Visit, { code }: RoomView, id: string): void {
  const [seat, deck] = [code === null ? undefined : keptSeat(code), playableDeck(id)];
  if (!seat || !deck) return;
  bringDeck(seat, deck).catch((error: unknown) => (visit.notice.value = faultOf(error)));
}

/**
 * The stored deck from which the room's copy was made. There is none if another device sent the
 * copy, or if the deck has been deleted since: the room then plays on with its copy.
 */
function originalOf(room: RoomView): { deck: PlayableDeck; isEdited: boolean } | null {
  const { deck: id, sent } = (room.code === null ? undefined : keptSeat(room.code)) ?? {};
  if (!id || !sent || sent.title !== room.deck?.title || sent.size !== room.deck.size) return null;
  const deck = playableDeck(id);
  if (!deck) return null;
  return { deck, isEdited: checksumOf(deck) !== sent.checksum };
}

/** The stored deck that is the same as the room's copy, if there is one. */
export function useHeldDeck(room: RoomView): PlayableDeck | undefined {
  const original = useStored(() => originalOf(room), [room, sends.value]);
  return original?.isEdited ? undefined : original?.deck;
}

/**
 * Between matches, sends the deck again if it has been edited. A tab that is hidden waits until it
 * is shown, so that a whole sitting in the workshop costs one request.
 */
export function useDeckInStep(visit: Visit): void {
  const room = visit.room.value;
  const isBetweenMatches = (visit.table.value?.view.value.phase ?? 'over') === 'over';
  const maySend = room !== null && isHost(room) && isBetweenMatches && visit.connection.online;
  useEffect(() => {
    if (!maySend) return;
    /** Every write to storage is a cue, so each edit is tried once, and not once for each cue. */
    let tried: number | undefined;
    const send = (): void => {
      const now = visit.room.peek();
      const original = now && !document.hidden && originalOf(now);
      if (!original || !original.isEdited || checksumOf(original.deck) === tried) return;
      tried = checksumOf(original.deck);
      chooseDeck(visit, now, original.deck.id);
    };
    send();
    const stop = watchDecks(send);
    document.addEventListener('visibilitychange', send);
    return () => {
      stop();
      document.removeEventListener('visibilitychange', send);
    };
  }, [visit, maySend, room?.deck?.title, room?.deck?.size, sends.value]);
}

function asSent(deck: PlayableDeck, title: string | null): SentDeck {
  return {
    checksum: checksumOf(deck),
    title: tidy(title ?? '') || null,
    size: Math.min(deck.cards.length, MAX_DECK_CARDS),
  };
}

function checksumOf({ title, set, cards }: PlayableDeck): number {
  return checksum(JSON.stringify([title, set, cards]));
}
