import { plural, t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { MAX_CARDS_TO_WIN, type RoomView, type Settings } from '../../../../protocol/room.js';
import { KIND_DESCRIPTIONS } from '../../../../text/kind-descriptions.js';
import { lineOf } from '../../../platform/format.js';
import { say } from '../../../platform/i18n.js';
import { RUNG_PICTURES } from '../../../play/set-up/ladder.js';
import { MoreFold } from '../../../play/set-up/more-fold.js';
import { foldedWords, lessonName, rungName } from '../../../play/set-up/words.js';
import { isolated } from '../../../play/table/names.js';
import { Choice, Switch } from '../../../ui/choice.js';
import { Emblem } from '../../../ui/pictures/emblem.js';
import { dealtIn, deckTitle, neededIn, RoomCards } from './cards.js';
import type { RoomProps } from './props.js';
import { isHost } from './wording.js';

const LENGTHS = [1, 2, 3, 5, 7, MAX_CARDS_TO_WIN];

/** "Zoo (3 cards) + 2 built-in cards". How many of a deck's cards suit a variant is not known here. */
function ownDeckLine(room: RoomView): string | null {
  const { deck } = room;
  if (!deck) return null;
  const own = t`${{ title: isolated(deckTitle(deck)) }} (${plural({ cards: deck.size }, { one: '# card', other: '# cards' })})`;
  const missing = deck.fill && !dealtIn(room).kind ? neededIn(room) - deck.size : 0;
  return missing > 0
    ? `${own} + ${plural(missing, { one: '# built-in card', other: '# built-in cards' })}`
    : own;
}

/** The cards that will be played: "Hard · Classic · Rings", or the own deck in the rung's place. */
export function CardsLine({ room }: Pick<RoomProps, 'room'>): JSX.Element {
  if (room.deck?.lesson) return <>{lessonName(room.deck.lesson)}</>;
  const source = dealtIn(room);
  const ownDeck = ownDeckLine(room);
  return (
    <>
      {ownDeck ? <span class="room-deck">{ownDeck}</span> : rungName(source)}
      {` · ${lineOf(foldedWords(source))}`}
    </>
  );
}

/** The settings in one line. */
export function MatchSummary({ room }: Pick<RoomProps, 'room'>): JSX.Element {
  const { cardsToWin, waitForAll, showCloths } = room.settings;
  const words = [
    t`First to ${plural({ cards: cardsToWin }, { one: '# card', other: '# cards' })} wins`,
    waitForAll && t`Everyone may finish`,
    showCloths && t`Watchers see the cloths`,
  ];
  return (
    <span class="room-summary">
      <CardsLine room={room} />
      {` · ${lineOf(words)}`}
    </span>
  );
}

/** The lobby's one fold. The host chooses in it, and its line tells everyone what was chosen. */
export function MatchFold({
  visit,
  room,
  children,
}: RoomProps & { children: ComponentChildren }): JSX.Element {
  const { cardsToWin, waitForAll } = room.settings;
  const { kind, level } = dealtIn(room);
  const rung = kind === 'expert' ? kind : level === 'mixed' ? 'medium' : level;
  const folded = {
    title: t`The match and the room`,
    picture: <Emblem pattern={RUNG_PICTURES[rung]} />,
    line: <MatchSummary room={room} />,
  };
  if (!isHost(room)) {
    return (
      <MoreFold {...folded}>
        <div class="stack">
          {kind && <p>{say(KIND_DESCRIPTIONS[kind])}</p>}
          {children}
        </div>
      </MoreFold>
    );
  }

  const disabled = !visit.connection.online;
  const choose = (change: Partial<Settings>): void => visit.ask({ type: 'settings', ...change });
  return (
    <RoomCards {...{ visit, room, folded }}>
      <Choice
        label={t`Cards to win`}
        options={[...new Set([...LENGTHS, cardsToWin])].sort((a, b) => a - b)}
        value={cardsToWin}
        show={String}
        disabled={disabled}
        onChange={(cardsToWin) => choose({ cardsToWin })}
      />
      <Switch
        label={t`Wait for everyone, for up to a minute`}
        on={waitForAll}
        disabled={disabled}
        onChange={(waitForAll) => choose({ waitForAll })}
      />
      <ClothsSwitch visit={visit} room={room} />
      {children}
    </RoomCards>
  );
}

export function ClothsSwitch({ visit, room }: RoomProps): JSX.Element {
  return (
    <Switch
      label={t`Watchers see the cloths`}
      on={room.settings.showCloths}
      disabled={!visit.connection.online}
      onChange={(showCloths) => visit.ask({ type: 'settings', showCloths })}
    />
  );
}
