import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { CARDS_TO_WIN, cardsNeeded } from '../../../match/setup.js';
import { say } from '../../platform/i18n.js';
import { numberedName } from '../../play/table/names.js';
import { Button } from '../../ui/button.js';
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

const FORMAT_LABELS = {
  together: msg`All at once`,
  turns: msg`Taking turns`,
};

const FORMAT_DESCRIPTIONS = {
  together: msg`Lay the screen flat and sit around it. Each of you has a cloth and a call button.`,
  turns: msg`Taking turns is a variant, not the rulebook’s race. You each build the same card against the clock while the others look away. The fastest right call takes it.`,
};

const PAGE = { current: document.documentElement };

interface SetUpProps {
  /** The player's own cards, in the place of the built-in ones. */
  deck?: PlayableDeck;
  /** Chosen by the link. */
  sharing?: DeviceSharing;
}

export function SetUp({ deck, sharing: linked }: SetUpProps): JSX.Element {
  const [choices, setChoices] = useState(() =>
    linked || deck
      ? changeChoices({
          ...(linked && { way: linked }),
          ...(deck && deck.id !== readChoices().deckId && { deckId: deck.id, kind: null }),
        })
      : readChoices(),
  );
  const [failed, setFailed] = useState(false);
  const choose = (change: Partial<DeviceChoices>): void => setChoices(changeChoices(change));

  const roomy = hasRoomFor(useSize(PAGE), choices.count);
  const touchable = navigator.maxTouchPoints > 0;
  const sharing = roomy ? (choices.way ?? (touchable ? 'together' : 'turns')) : 'turns';
  const needed = cardsNeeded(choices.count, CARDS_TO_WIN);
  const form = useRef<HTMLFormElement>(null);
  const start = (): void => {
    if (!form.current?.reportValidity()) return;
    startLocalMatch(sharing, planFor(choices, sharing)).catch(() => setFailed(true));
  };

  return (
    <Page title={t`One device`} back="#/friends" class="device-set-up">
      {/* It has no submit button, which Enter on any name or choice would press. */}
      <form ref={form} class="stack" onSubmit={(event) => event.preventDefault()}>
        <div class="panel stack">
          <Choice
            label={t`Number of people`}
            options={[2, 3, 4]}
            value={choices.count}
            show={String}
            onChange={(count) => choose({ count })}
          />
          {roomy && (
            <Choice
              label={t`How you play`}
              options={DEVICE_SHARINGS}
              value={sharing}
              show={(option) => say(FORMAT_LABELS[option])}
              onChange={(option) => choose({ way: option })}
            />
          )}
          <p aria-live="polite">
            <b>
              {!roomy
                ? t`This screen is too small for ${{ people: choices.count }} people at once.`
                : !touchable && t`Playing all at once needs a touch screen.`}
            </b>{' '}
            {say(FORMAT_DESCRIPTIONS[sharing])}
          </p>
          {sharing === 'together' && (
            <Switch
              label={t`Wait for everyone, for up to a minute`}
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
        {failed && <p role="alert">{t`Part of the game did not load. Check your connection.`}</p>}
        <Button primary class="submit" icon="play" onClick={start}>
          {t`Play`}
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
  const fallback = numberedName(seat);
  return (
    <div class="panel stack" role="group" aria-label={fallback}>
      <NameField
        number={seat}
        fallback={fallback}
        value={person.name}
        onChange={(name) => onChange({ ...person, name })}
      />
      {seat === 1 && (
        <p class="quiet">{t`This player’s results go into this device’s progress.`}</p>
      )}
      <LookField value={person.look} onChange={(look) => onChange({ ...person, look })} />
      <HandicapChoice
        handicap={person.handicap}
        onChange={(handicap) => onChange({ ...person, handicap })}
      />
    </div>
  );
}
