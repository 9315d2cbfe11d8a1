import type { JSX } from 'preact';
import { settled } from '../../../../cards/deal.js';
import { MAX_CARDS_TO_WIN, type RoomView, type Settings } from '../../../../protocol/room.js';
import { appWords } from '../../../platform/words.js';
import { Button } from '../../../ui/button.js';
import { kindsWords } from '../../../ui/kinds-words.js';
import { setUpWords } from '../../../ui/set-up-words.js';
import { isolated } from '../../../play/table/names.js';
import { Choice, Switch } from '../../../ui/choice.js';
import { broughtDeck, RoomCards } from './cards.js';
import type { RoomProps } from './props.js';
import { isHost, roomWords } from './wording.js';

const LENGTHS = [1, 2, 3, 5, 7, MAX_CARDS_TO_WIN];

function ownDeckLine({ deck }: RoomView): string | null {
  const t = roomWords.value;
  return deck && t.ownDeck(isolated(deck.title ?? t.untitled), deck.size);
}

/** The settings as they will be dealt. Only the server has an own deck's cards. */
function dealtIn({ settings, deck }: RoomView): Settings {
  return settled({ ...settings, ...(deck && { deck: [] }) });
}

/** The settings in one line. */
export function MatchSummary({ room }: Pick<RoomProps, 'room'>): JSX.Element {
  const app = appWords.value;
  const { set, level, kind, cardsToWin } = dealtIn(room);
  const ownDeck = ownDeckLine(room);
  return (
    <span class="room-summary">
      {ownDeck ? (
        <span class="room-deck">{ownDeck}</span>
      ) : (
        `${app.sets[set]} · ${app.levels[level]}`
      )}
      {kind && ` · ${app.kinds[kind]}`}
      {` · ${roomWords.value.firstTo(cardsToWin)}`}
    </span>
  );
}

/** The host chooses. Everyone else reads what was chosen. */
export function MatchSettings({ visit, room }: RoomProps): JSX.Element {
  const [t, app] = [roomWords.value, appWords.value];
  const { settings } = room;
  const { set, level, kind, cardsToWin } = dealtIn(room);
  const ownDeck = ownDeckLine(room);
  if (!isHost(room)) {
    const facts = [
      [app.pieces, app.sets[set]],
      [
        app.cards,
        ownDeck ??
          [app.levels[level], settings.fresh && setUpWords.value.source.origins.fresh]
            .filter(Boolean)
            .join(' · '),
      ],
      ...(kind
        ? [[`${kindsWords.value.title} · ${app.kinds[kind]}`, kindsWords.value.about[kind]]]
        : []),
      [t.cardsToWin, cardsToWin],
      [t.waitForAll, settings.waitForAll ? t.yes : t.no],
      [t.showCloths, settings.showCloths ? t.yes : t.no],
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
      {ownDeck && broughtDeck(room) === null ? (
        <Button onClick={() => visit.ask({ type: 'drop-deck' })}>{t.dropDeck}</Button>
      ) : (
        <RoomCards visit={visit} room={room} />
      )}
      <Choice
        label={t.cardsToWin}
        options={[...new Set([...LENGTHS, cardsToWin])].sort((a, b) => a - b)}
        value={cardsToWin}
        show={String}
        disabled={disabled}
        onChange={(cardsToWin) => choose({ cardsToWin })}
      />
      <Switch
        label={t.waitForAll}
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
      label={roomWords.value.showCloths}
      on={room.settings.showCloths}
      disabled={!visit.connection.online}
      onChange={(showCloths) => visit.ask({ type: 'settings', showCloths })}
    />
  );
}
