import type { JSX } from 'preact';
import { MAX_CARDS_TO_WIN, type Settings } from '../../protocol/room.js';
import { appWords } from '../app/words.js';
import { LevelChoice, SetChoice } from '../local/card-choice.js';
import { isolated } from '../table/names.js';
import { Choice, Switch } from '../ui/choice.js';
import type { RoomProps } from './props.js';
import { isHost, roomWords } from './wording.js';

const LENGTHS = [1, 2, 3, 5, 7, MAX_CARDS_TO_WIN];

/** The host chooses. Everyone else reads what was chosen. */
export function MatchSettings({ visit, room }: RoomProps): JSX.Element {
  const [t, app] = [roomWords.value, appWords.value];
  const { settings, deck } = room;
  const { set, level, cardsToWin } = settings;
  const ownDeck = deck && t.ownDeck(isolated(deck.title ?? t.untitled), deck.size);
  if (!isHost(room)) {
    const facts = [
      [app.pieces, app.sets[set]],
      [app.cards, ownDeck ?? app.levels[level]],
      [t.cardsToWin, cardsToWin],
      [t.showCloths, settings.showCloths ? t.yes : app.handicap.none],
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
      {ownDeck ? (
        <>
          <p class="room-deck">{ownDeck}</p>
          <button class="button" onClick={() => visit.ask({ type: 'drop-deck' })}>
            {t.dropDeck}
          </button>
        </>
      ) : (
        <>
          <SetChoice value={set} disabled={disabled} onChange={(set) => choose({ set })} />
          <LevelChoice value={level} disabled={disabled} onChange={(level) => choose({ level })} />
        </>
      )}
      <Choice
        label={t.cardsToWin}
        options={[...new Set([...LENGTHS, cardsToWin])].sort((a, b) => a - b)}
        value={cardsToWin}
        show={String}
        disabled={disabled}
        onChange={(cardsToWin) => choose({ cardsToWin })}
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
