import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CARDS_TO_WIN, cardsNeeded } from '../../../match/setup.js';
import { appWords } from '../../platform/words.js';
import { Button } from '../../ui/button.js';
import { tableWords } from '../../ui/words.js';
import { CardsField } from '../../play/set-up/cards-field.js';
import type { PlayableDeck } from '../../data/decks/store.js';
import { HandicapChoice } from '../../ui/fields/handicap-choice.js';
import { startLocalMatch } from '../../play/local/use-local-match.js';
import { Choice, Switch } from '../../ui/choice.js';
import { Page } from '../../ui/page.js';
import { hasRoomFor } from './arrangement.js';
import { LookField } from '../../ui/fields/look-field.js';
import { NameField } from '../../ui/fields/name-field.js';
import {
  changeChoices,
  personAt,
  planFor,
  readChoices,
  seatsOf,
  DEVICE_SHARINGS,
} from './choices.js';
import type { DeviceChoices, Person, DeviceSharing } from './choices.js';
import { useSize } from './screen.js';
import './set-up.css';
import { togetherWords } from './words.js';

const PAGE = { current: document.documentElement };

interface SetUpProps {
  /** The player's own cards, in the place of the built-in ones. */
  deck?: PlayableDeck;
  /** Chosen by the link. */
  sharing?: DeviceSharing;
}

export function SetUp({ deck, sharing: linked }: SetUpProps): JSX.Element {
  const [t, app] = [togetherWords.value, appWords.value];
  const [choices, setChoices] = useState(() =>
    linked || deck
      ? changeChoices({ ...(linked && { way: linked }), ...(deck && { deckId: deck.id }) })
      : readChoices(),
  );
  const [failed, setFailed] = useState(false);
  const choose = (change: Partial<DeviceChoices>): void => setChoices(changeChoices(change));

  const roomy = hasRoomFor(useSize(PAGE), choices.count);
  const touchable = navigator.maxTouchPoints > 0;
  const sharing = roomy ? (choices.way ?? (touchable ? 'together' : 'turns')) : 'turns';
  const needed = cardsNeeded(choices.count, CARDS_TO_WIN);
  const start = (event: Event): void => {
    event.preventDefault();
    startLocalMatch(sharing, planFor(choices, sharing)).catch(() => setFailed(true));
  };

  return (
    <Page title={app.modes.together} class="device-set-up">
      <form class="stack" onSubmit={start}>
        <div class="panel stack">
          <Choice
            label={t.people}
            options={[2, 3, 4]}
            value={choices.count}
            show={String}
            onChange={(count) => choose({ count })}
          />
          {roomy && (
            <Choice
              label={t.how}
              options={DEVICE_SHARINGS}
              value={sharing}
              show={(option) => t.ways[option]}
              onChange={(option) => choose({ way: option })}
            />
          )}
          <p aria-live="polite">
            <b>{!roomy ? t.tooSmall(choices.count) : !touchable && t.noTouch}</b> {t.about[sharing]}
          </p>
          {sharing === 'together' && (
            <Switch
              label={t.waitForAll}
              on={choices.waitForAll ?? false}
              onChange={(waitForAll) => choose({ waitForAll })}
            />
          )}
        </div>
        <div class="panel stack">
          <CardsField value={choices} needed={needed} onChange={choose} />
        </div>
        {seatsOf(choices).map((seat) => (
          <PersonChoice
            key={seat}
            seat={seat}
            person={personAt(choices, seat)}
            onChange={(person) => choose({ people: { ...choices.people, [seat]: person } })}
          />
        ))}
        {failed && <p role="alert">{app.notLoaded}</p>}
        <Button type="submit" primary class="submit" icon="play">
          {app.play}
        </Button>
      </form>
    </Page>
  );
}

interface PersonChoiceProps {
  seat: number;
  person: Required<Person>;
  onChange: (person: Person) => void;
}

function PersonChoice({ seat, person, onChange }: PersonChoiceProps): JSX.Element {
  const fallback = tableWords.value.player(seat);
  return (
    <div class="panel stack" role="group" aria-label={fallback}>
      <NameField
        number={seat}
        fallback={fallback}
        value={person.name}
        onChange={(name) => onChange({ ...person, name })}
      />
      {seat === 1 && <p class="quiet">{togetherWords.value.owner}</p>}
      <LookField value={person.look} onChange={(look) => onChange({ ...person, look })} />
      <HandicapChoice
        handicap={person.handicap}
        onChange={(handicap) => onChange({ ...person, handicap })}
      />
    </div>
  );
}
