import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Level } from '../../../../cards/card.js';
import { IDEAS, type Idea } from '../../../../cards/ideas.js';
import { CLASS_LIMITS } from '../../../../protocol/class.js';
import { DEFAULT_SET, type SetName } from '../../../../rules/kumi.js';
import { SET_LABELS } from '../../../../text/labels.js';
import { playableDecks } from '../../../data/decks/store.js';
import { useStored } from '../../../data/decks/use-stored.js';
import type { Words } from '../../../platform/format.js';
import { say } from '../../../platform/i18n.js';
import { DeckSelect } from '../../../play/set-up/deck-select.js';
import { Ladder } from '../../../play/set-up/ladder.js';
import { SetField } from '../../../play/set-up/set-field.js';
import { CHAPTER_LESSONS } from '../../../ui/chapter-lessons.js';
import { Choice, Switch } from '../../../ui/choice.js';
import { IDEA_EMBLEMS } from '../../../ui/idea-emblems.js';
import { Emblem } from '../../../ui/pictures/emblem.js';
import type { Source } from './deal.js';
import { USUAL_CARDS } from './requests.js';
import { ideaName } from './words.js';

/** As many as a lesson shows. */
const LESSON_CARDS = 8;

const KIND_LABELS = { level: msg`A level`, lesson: msg`A lesson`, own: msg`My decks` };

interface CardChoice {
  readonly source: Source;
  /** Fewer than homework takes, if an own deck is too small. */
  readonly count: number;
  /** The one question on show, and those for the fold with what is chosen among them. */
  readonly main: JSX.Element;
  readonly folded: JSX.Element;
  readonly words: Words;
}

/** Which cards homework is of: five easy ones, or those of the lesson that it was begun from. */
export function useCardChoice(lesson: Idea | undefined): CardChoice {
  const [wanted, setKind] = useState<Source['kind']>(lesson ? 'lesson' : 'level');
  const [idea, setIdea] = useState(lesson ?? IDEAS[0]);
  const [level, setLevel] = useState<Level | 'mixed'>('easy');
  const [set, setSet] = useState<SetName>(DEFAULT_SET);
  const [deckId, setDeckId] = useState('');
  const [asked, setCount] = useState(lesson ? LESSON_CARDS : USUAL_CARDS);
  const decks = useStored(playableDecks);
  const deck = wanted === 'own' ? (decks.find(({ id }) => id === deckId) ?? decks[0]) : undefined;

  const source = useMemo((): Source => {
    if (deck) return { kind: 'own', set: deck.set, cards: deck.cards };
    return wanted === 'lesson' ? { kind: 'lesson', idea } : { kind: 'level', level, set };
  }, [wanted, idea, level, set, deck]);
  const { min, max } = CLASS_LIMITS.cards;
  const most = Math.min(max, deck?.cards.length ?? max);
  const count = Math.min(asked, most);
  const isLevel = source.kind === 'level';

  const main = deck ? (
    <div class="own-deck">
      <DeckSelect
        decks={decks.map((one) => ({ ...one, size: one.cards.length }))}
        value={deck.id}
        onChange={setDeckId}
      />
      <p class="quiet">{t`Only the pictures are sent: the deck’s title and the cards’ names stay here.`}</p>
    </div>
  ) : isLevel ? (
    <Ladder
      value={level}
      withExpert={false}
      disabled={false}
      onChange={(rung) => rung !== 'expert' && setLevel(rung)}
    />
  ) : (
    <div class="pictured ideas">
      <Choice
        label={t`A lesson`}
        options={IDEAS}
        value={idea}
        show={(one) => (
          <>
            <Emblem pattern={IDEA_EMBLEMS[one]} />
            {ideaName(one)}
          </>
        )}
        onChange={setIdea}
      />
      <p class="quiet" aria-live="polite">
        {say(CHAPTER_LESSONS[idea])}
      </p>
    </div>
  );

  const folded = (
    <>
      <Choice<Source['kind']>
        label={t`Cards from`}
        options={decks.length > 0 ? ['level', 'lesson', 'own'] : ['level', 'lesson']}
        value={source.kind}
        show={(kind) => say(KIND_LABELS[kind])}
        onChange={setKind}
      />
      {most >= min && (
        <label class="homework-field">
          <b>{t`Number of cards`}</b>
          <select
            class="field"
            value={count}
            onChange={({ currentTarget }) => setCount(Number(currentTarget.value))}
          >
            {Array.from({ length: most - min + 1 }, (_, i) => (
              <option key={i} value={min + i}>
                {min + i}
              </option>
            ))}
          </select>
        </label>
      )}
      {isLevel && (
        <>
          <Switch
            label={t`Mixed levels`}
            on={level === 'mixed'}
            onChange={(on) => setLevel(on ? 'mixed' : 'easy')}
          />
          <SetField value={set} onChange={setSet} />
        </>
      )}
    </>
  );
  const words = isLevel ? [level === 'mixed' && t`Mixed levels`, say(SET_LABELS[set])] : [];
  return { source, count, main, folded, words };
}
