import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { CARDS_TO_WIN } from '../../../match/setup.js';
import { PRINTED_KINDS } from '../../../print/options.js';
import { Settings } from '../../play/settings.js';
import { numberedName } from '../../play/table/names.js';
import { Button } from '../../ui/button.js';
import { CardsField } from '../../play/set-up/cards-field.js';
import { LessonField } from '../../play/set-up/lesson-field.js';
import { NameField } from '../../ui/fields/name-field.js';
import { Switch } from '../../ui/choice.js';
import { useStored } from '../../data/decks/use-stored.js';
import { changeState, chooseSource, deckNews, state, newMatch } from './state.js';
import { MAX_SCORERS, scorersOf } from '../../../match/dealer-scores.js';

const COUNTS = Array.from({ length: MAX_SCORERS + 1 }, (_, count) => count);

/** The dealer's choices of cards and scorers. Each takes effect at once. */
export function Options({ close }: { close: () => void }): JSX.Element {
  const { deck, own, set, level, fresh, kind, idea, seed, shuffled } = state.value;
  const { lesson, scorers, points, endless } = state.value;
  const isGone = useStored(() => deckNews(state.peek()) === 'gone', [seed]);
  const goal = t({
    message: `First to ${plural({ cards: CARDS_TO_WIN }, { one: '# card', other: '# cards' })} wins`,
    context: 'dealer screen',
  });
  const goalWords = scorers > 0 && !endless && goal;
  const withAnyCards = (
    <>
      {scorers > 0 && (
        <Switch
          label={goal}
          on={!endless}
          onChange={(on) => changeState(() => ({ endless: !on }))}
        />
      )}
      <Settings />
    </>
  );
  return (
    <>
      {lesson ? (
        <LessonField
          idea={lesson}
          onLeave={() => chooseSource({ lesson: null })}
          beside={<ScorersField />}
          chosen={[goalWords]}
        >
          {withAnyCards}
        </LessonField>
      ) : (
        <CardsField
          value={{ set, level, fresh, kind, idea, deckId: isGone ? null : deck }}
          otherDeck={isGone && own ? { ...own, size: own.cards.length } : null}
          kinds={PRINTED_KINDS}
          onChange={({ deckId, ...rest }) =>
            chooseSource(own && deckId === undefined ? rest : { ...rest, deck: deckId ?? null })
          }
          beside={<ScorersField />}
          note={
            points.length > 0 && (
              <p class="quiet">{t`Another deck starts a new match, from no score.`}</p>
            )
          }
          chosen={[!shuffled && t`In order`, goalWords]}
        >
          <Switch
            label={t`Shuffle the cards`}
            on={shuffled}
            onChange={(shuffled) => chooseSource({ shuffled })}
          />
          {withAnyCards}
        </CardsField>
      )}
      {scorers > 0 && (
        <Button
          onClick={() => {
            newMatch();
            close();
          }}
        >
          {t`New match`}
        </Button>
      )}
    </>
  );
}

/** Who plays: how many, and their names if they like. */
function ScorersField(): JSX.Element {
  const { scorers, names } = state.value;
  return (
    <div class="stack dealer-scorers">
      <label class="dealer-option">
        {t`Players or teams`}
        <select
          class="field"
          value={scorers}
          onChange={({ currentTarget }) =>
            changeState(() => ({ scorers: Number(currentTarget.value) }))
          }
        >
          {COUNTS.map((count) => (
            <option key={count} value={count}>
              {count === 0 ? t`No scores` : count}
            </option>
          ))}
        </select>
      </label>
      {scorersOf(state.value).map((scorer) => (
        <NameField
          key={scorer}
          number={scorer}
          fallback={numberedName(scorer)}
          value={names[scorer] ?? ''}
          onChange={(name) => changeState(({ names }) => ({ names: { ...names, [scorer]: name } }))}
        />
      ))}
    </div>
  );
}
