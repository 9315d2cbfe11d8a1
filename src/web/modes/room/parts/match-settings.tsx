import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { settled } from '../../../../cards/deal.js';
import { MAX_CARDS_TO_WIN, type RoomView, type Settings } from '../../../../protocol/room.js';
import {
  KIND_DESCRIPTIONS,
  KIND_LABELS,
  LEVEL_LABELS,
  SET_LABELS,
} from '../../../../text/labels.js';
import { say } from '../../../platform/i18n.js';
import { isolated } from '../../../play/table/names.js';
import { Choice, Switch } from '../../../ui/choice.js';
import { deckTitle, neededIn, RoomCards } from './cards.js';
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

/** The settings as they will be dealt. Only the server has an own deck's cards. */
function dealtIn({ settings, deck }: RoomView): Settings {
  return settled({ ...settings, ...(deck && { deck: [] }) });
}

/** The settings in one line. */
export function MatchSummary({ room }: Pick<RoomProps, 'room'>): JSX.Element {
  const { set, level, kind, cardsToWin } = dealtIn(room);
  const ownDeck = ownDeckLine(room);
  return (
    <span class="room-summary">
      {ownDeck ? (
        <span class="room-deck">{ownDeck}</span>
      ) : (
        `${say(SET_LABELS[set])} · ${say(LEVEL_LABELS[level])}`
      )}
      {kind && ` · ${say(KIND_LABELS[kind])}`}
      {` · ${t`First to ${plural({ cards: cardsToWin }, { one: '# card', other: '# cards' })} wins`}`}
    </span>
  );
}

/** The host chooses. Everyone else reads what was chosen. */
export function MatchSettings({ visit, room }: RoomProps): JSX.Element {
  const { settings } = room;
  const { set, level, kind, cardsToWin } = dealtIn(room);
  const ownDeck = ownDeckLine(room);
  if (!isHost(room)) {
    const facts = [
      [t`Kumi`, say(SET_LABELS[set])],
      [
        t`Cards`,
        ownDeck ??
          [say(LEVEL_LABELS[level]), settings.fresh && t`Fresh`].filter(Boolean).join(' · '),
      ],
      ...(kind
        ? [[`${t`Variant`} · ${say(KIND_LABELS[kind])}`, say(KIND_DESCRIPTIONS[kind])]]
        : []),
      [t`Cards to win`, cardsToWin],
      [t`Wait for everyone, for up to a minute`, settings.waitForAll ? t`Yes` : t`No`],
      [t`Watchers see the cloths`, settings.showCloths ? t`Yes` : t`No`],
    ];
    return (
      <dl class="room-facts">
        {facts.map(([term, value]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    );
  }

  const disabled = !visit.connection.online;
  const choose = (change: Partial<Settings>): void => visit.ask({ type: 'settings', ...change });
  return (
    <>
      <RoomCards visit={visit} room={room} />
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
        on={settings.waitForAll}
        disabled={disabled}
        onChange={(waitForAll) => choose({ waitForAll })}
      />
      <ClothsSwitch visit={visit} room={room} />
    </>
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
