import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CARDS_TO_WIN } from '../../match/setup.js';
import { navigate } from '../app/router.js';
import { Settings } from '../app/settings.js';
import { tableWords } from '../cloth/speech.js';
import { playableDecks } from '../decks/store.js';
import { LevelChoice, SetChoice } from '../local/card-choice.js';
import { NameField } from '../together/name-field.js';
import { Switch } from '../ui/choice.js';
import { changeDesk, chooseSource, desk, newMatch } from './desk.js';
import { MAX_SCORERS, scorersOf } from './scores.js';
import { dealerWords } from './words.js';

const COUNTS = Array.from({ length: MAX_SCORERS + 1 }, (_, count) => count);

/** The dealer's choices of cards and scorers. Each takes effect at once. */
export function Options({ close }: { close: () => void }): JSX.Element {
  const t = dealerWords.value;
  const { deck, set, level, shuffled, scorers, names, endless } = desk.value;
  const [decks] = useState(playableDecks);
  const chooseDeck = (id: string): void => navigate(id === '' ? 'dealer' : `dealer/deck/${id}`);
  return (
    <>
      {decks.length > 0 && (
        <label class="dealer-option">
          {t.deck}
          <select
            class="field"
            value={deck ?? ''}
            onChange={(event) => chooseDeck(event.currentTarget.value)}
          >
            <option value="">{t.builtIn}</option>
            {decks.map(({ id, title }) => (
              <option key={id} value={id}>
                {title}
              </option>
            ))}
          </select>
        </label>
      )}
      {deck === null && (
        <>
          <SetChoice value={set} onChange={(set) => chooseSource({ set })} />
          <LevelChoice value={level} onChange={(level) => chooseSource({ level })} />
        </>
      )}
      <Switch label={t.shuffle} on={shuffled} onChange={(shuffled) => chooseSource({ shuffled })} />
      <label class="dealer-option">
        {t.scorers}
        <select
          class="field"
          value={scorers}
          onChange={({ currentTarget }) =>
            changeDesk(() => ({ scorers: Number(currentTarget.value) }))
          }
        >
          {COUNTS.map((count) => (
            <option key={count} value={count}>
              {count === 0 ? t.noScores : count}
            </option>
          ))}
        </select>
      </label>
      {scorersOf(desk.value).map((scorer) => (
        <NameField
          key={scorer}
          number={scorer}
          fallback={tableWords.value.player(scorer)}
          value={names[scorer] ?? ''}
          onChange={(name) => changeDesk(({ names }) => ({ names: { ...names, [scorer]: name } }))}
        />
      ))}
      {scorers > 0 && (
        <>
          <Switch
            label={t.cardsWin(CARDS_TO_WIN)}
            on={!endless}
            onChange={(on) => changeDesk(() => ({ endless: !on }))}
          />
          <button
            class="button"
            onClick={() => {
              newMatch();
              close();
            }}
          >
            {t.newMatch}
          </button>
        </>
      )}
      <Settings />
    </>
  );
}
