import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { cardsOf, settled, type CardChoice, type CardSource } from '../../../../cards/deal.js';
import { cardsNeeded, MIN_SEATS } from '../../../../match/setup.js';
import { partySettings } from '../../../../protocol/party.js';
import { MAX_DECK_CARDS, type RoomView, type Settings } from '../../../../protocol/room.js';
import { CardsField, type CardsFieldProps } from '../../../play/set-up/cards-field.js';
import { LessonField } from '../../../play/set-up/lesson-field.js';
import { Button } from '../../../ui/button.js';
import { chooseDeck, useHeldDeck } from './own-deck.js';
import type { RoomProps } from './props.js';

export function neededIn({ players, settings, party }: RoomView): number {
  if (party) return partySettings(settings).cards;
  return cardsNeeded(Math.max(MIN_SEATS, players.length), settings.cardsToWin);
}

type RoomCardsProps = RoomProps &
  Pick<CardsFieldProps, 'beside' | 'children' | 'chosen' | 'folded'>;

/** The host's choice of cards. It always describes the deck that the room holds. */
export function RoomCards({ visit, room, ...layout }: RoomCardsProps): JSX.Element {
  const held = useHeldDeck(room);
  const copy = room.deck && { ...room.deck, title: deckTitle(room.deck), set: room.settings.set };
  const { rising } = room.settings;

  if (room.deck?.lesson) {
    return (
      <LessonField
        {...layout}
        idea={room.deck.lesson}
        onLeave={() => visit.ask({ type: 'drop-deck' })}
      />
    );
  }

  function choose({ deckId, ...settings }: Partial<CardChoice>): void {
    if (deckId) {
      chooseDeck(visit, room, deckId);
      return;
    }
    if (room.deck && deckId === null) visit.ask({ type: 'drop-deck' });
    const leavesRising = rising && (settings.level ?? settings.kind === 'expert');
    visit.ask({ type: 'settings', ...settings, ...(leavesRising && { rising: false }) });
  }

  return (
    <CardsField
      {...layout}
      value={{ ...cardsIn(room), deckId: held?.id ?? null }}
      otherDeck={held ? null : copy}
      needed={room.deck && !room.deck.fill ? 0 : neededIn(room)}
      disabled={!visit.connection.online}
      onChange={choose}
      note={
        held &&
        held.cards.length > MAX_DECK_CARDS && (
          <p class="quiet">{t`This deck has ${{ cards: held.cards.length }} cards. The room plays ${{ most: MAX_DECK_CARDS }} of them, drawn at random.`}</p>
        )
      }
    />
  );
}

/** A party whose cards rise from easy to hard has mixed levels, whichever level is stored. */
function cardsIn({ settings, party }: RoomView): Settings {
  return party && settings.rising ? { ...settings, level: 'mixed' } : settings;
}

/** The cards as they will be dealt. Only the server has an own deck's. */
export function dealtIn(room: RoomView): CardSource {
  return settled({ ...cardsIn(room), ...(room.deck && { deck: [] }) });
}

export function deckTitle({ title }: { title: string | null }): string {
  return title ?? t`The host’s deck`;
}

/** How many cards a match here needs (J10), if the level or the own deck has fewer. */
export function useShortfall(room: RoomView): number | null {
  const { deck, settings } = room;
  const { set, level, fresh, kind } = settled(settings);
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
  // The server fills up the cards of a variant, and a deck that this page has sent.
  if (kind || deck?.fill) return null;
  return (deck?.size ?? (fresh ? needed : sizes[choice]) ?? needed) < needed ? needed : null;
}

/** The host's way to more cards: all the levels, or the game's own in place of a small deck. */
export function MoreCards({ visit, room }: RoomProps): JSX.Element {
  return room.deck ? (
    <Button primary onClick={() => visit.ask({ type: 'drop-deck' })}>
      {t`Use the game’s cards instead`}
    </Button>
  ) : (
    <Button primary onClick={() => visit.ask({ type: 'settings', level: 'mixed' })}>
      {t`Use cards of all levels`}
    </Button>
  );
}
