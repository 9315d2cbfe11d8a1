import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CARDS_TO_WIN, cardsNeeded } from '../../match/setup.js';
import { appWords } from '../app/words.js';
import { tableWords } from '../cloth/speech.js';
import { FillUp } from '../decks/fill-up.js';
import type { PlayableDeck } from '../decks/store.js';
import { LevelChoice, SetChoice } from '../local/card-choice.js';
import { HandicapChoice } from '../local/handicap-choice.js';
import { startLocalMatch } from '../local/use-local-match.js';
import { Handicaps } from '../table/seats.js';
import { Choice } from '../ui/choice.js';
import { Icon } from '../ui/icon.js';
import { Page } from '../ui/page.js';
import { hasRoomFor } from './arrangement.js';
import { NameField } from './name-field.js';
import { changeParty, personAt, planFor, readParty, seatsOf, WAYS } from './party.js';
import type { Party, Person, Way } from './party.js';
import { useSize } from './screen.js';
import './set-up.css';
import { inTurns } from './turns.js';
import { togetherWords } from './words.js';

const PAGE = { current: document.documentElement };

interface SetUpProps {
  /** The player's own cards, in the place of the built-in ones. */
  deck?: PlayableDeck;
  /** Chosen by the link. */
  way?: Way;
}

export function SetUp({ deck, way: linked }: SetUpProps): JSX.Element {
  const [t, app] = [togetherWords.value, appWords.value];
  const [party, setParty] = useState(() => (linked ? changeParty({ way: linked }) : readParty()));
  const [own, setOwn] = useState(deck);
  const [failed, setFailed] = useState(false);
  const choose = (change: Partial<Party>): void => setParty(changeParty(change));

  const roomy = hasRoomFor(useSize(PAGE), party.count);
  const touchable = navigator.maxTouchPoints > 0;
  const way = roomy ? (party.way ?? (touchable ? 'together' : 'turns')) : 'turns';
  const needed = cardsNeeded(party.count, CARDS_TO_WIN);
  const start = (event: Event): void => {
    event.preventDefault();
    const plan = planFor(party, own);
    startLocalMatch(way, way === 'turns' ? inTurns(plan) : plan).catch(() => setFailed(true));
  };

  return (
    <Page title={app.modes.together} class="party">
      <form class="stack" onSubmit={start}>
        <div class="panel stack">
          <Choice
            label={t.people}
            options={[2, 3, 4]}
            value={party.count}
            show={String}
            onChange={(count) => choose({ count })}
          />
          {roomy && (
            <Choice
              label={t.how}
              options={WAYS}
              value={way}
              show={(option) => t.ways[option]}
              onChange={(option) => choose({ way: option })}
            />
          )}
          <p aria-live="polite">
            <b>{!roomy ? t.tooSmall(party.count) : !touchable && t.noTouch}</b> {t.about[way]}
          </p>
        </div>
        <div class="panel stack">
          {own ? (
            <>
              <p>
                <b>
                  <bdi>{own.title}</bdi>
                </b>
                {` · ${app.sets[own.set]} · ${t.cards(own.cards.length)}`}
              </p>
              <FillUp deck={own} needed={needed} onFilled={(cards) => setOwn({ ...own, cards })} />
            </>
          ) : (
            <>
              <SetChoice value={party.set} onChange={(set) => choose({ set })} />
              <LevelChoice value={party.level} onChange={(level) => choose({ level })} />
            </>
          )}
        </div>
        {seatsOf(party).map((seat) => (
          <PersonChoice
            key={seat}
            seat={seat}
            person={personAt(party, seat)}
            onChange={(person) => choose({ people: { ...party.people, [seat]: person } })}
          />
        ))}
        {failed && <p role="alert">{app.notLoaded}</p>}
        <button class="button primary submit" disabled={own && own.cards.length < needed}>
          <Icon icon="play" />
          {app.play}
        </button>
      </form>
    </Page>
  );
}

interface PersonChoiceProps {
  seat: number;
  person: Person;
  onChange: (person: Person) => void;
}

function PersonChoice({ seat, person, onChange }: PersonChoiceProps): JSX.Element {
  const fallback = tableWords.value.player(seat);
  return (
    <div class="panel" role="group" aria-label={fallback}>
      <NameField
        number={seat}
        fallback={fallback}
        value={person.name}
        onChange={(name) => onChange({ ...person, name })}
      />
      <details>
        <summary>
          {appWords.value.handicap.title} <Handicaps handicap={person.handicap} />
        </summary>
        <HandicapChoice
          handicap={person.handicap}
          onChange={(handicap) => onChange({ ...person, handicap })}
        />
      </details>
    </div>
  );
}
