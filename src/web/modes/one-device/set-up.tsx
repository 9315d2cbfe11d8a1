import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { CARDS_TO_WIN, cardsNeeded } from '../../../match/setup.js';
import { say } from '../../platform/i18n.js';
import { Button } from '../../ui/button.js';
import { CardsField } from '../../play/set-up/cards-field.js';
import type { PlayableDeck } from '../../data/decks/store.js';
import { startLocalMatch } from '../../play/local/use-local-match.js';
import { Choice, Switch } from '../../ui/choice.js';
import { Page } from '../../ui/page.js';
import { Emblem } from '../../ui/pictures/emblem.js';
import { hasRoomFor } from './arrangement.js';
import { changeChoices, DEVICE_SHARINGS, planFor, readChoices } from './choices.js';
import type { DeviceChoices, DeviceSharing } from './choices.js';
import { PlacesField } from './places-field.js';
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

const FORMAT_LINES = {
  together: msg`Lay it flat, and all build at once.`,
  turns: msg`Pass it round. The fastest takes the card.`,
};

/** Four around a screen, and an arrow that passes it on. */
const FORMAT_PICTURES = {
  together: '..M../.VVV./CVVVY/.VVV./..G..',
  turns: '..C../...C./MMVCC/...C./..C..',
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
  const waitForAll = sharing === 'together' && (choices.waitForAll ?? false);
  const waiting = t`Wait for everyone, for up to a minute`;
  const start = (): void => {
    startLocalMatch(sharing, planFor(choices, sharing)).catch(() => setFailed(true));
  };

  return (
    <Page title={t`One device`} back="#/friends" class="device-set-up" wide>
      <div class="people-and-cards">
        <PlacesField value={choices} onChange={choose} />
        <div class="panel stack">
          <p class="device-sharing">
            <Emblem pattern={FORMAT_PICTURES[sharing]} />
            <b>{say(FORMAT_LINES[sharing])}</b>
          </p>
          <CardsField
            value={choices}
            needed={needed}
            onChange={choose}
            chosen={[say(FORMAT_LABELS[sharing]), waitForAll && waiting]}
          >
            {roomy && (
              <Choice
                label={t`How you play`}
                options={DEVICE_SHARINGS}
                value={sharing}
                show={(option) => say(FORMAT_LABELS[option])}
                onChange={(option) => choose({ way: option })}
              />
            )}
            <p class="quiet" aria-live="polite">
              <b>
                {!roomy
                  ? t`This screen is too small for ${{ people: choices.count }} people at once.`
                  : !touchable && t`Playing all at once needs a touch screen.`}
              </b>{' '}
              {say(FORMAT_DESCRIPTIONS[sharing])}
            </p>
            {sharing === 'together' && (
              <Switch
                label={waiting}
                on={waitForAll}
                onChange={(on) => choose({ waitForAll: on })}
              />
            )}
          </CardsField>
        </div>
      </div>
      {failed && <p role="alert">{t`Part of the game did not load. Check your connection.`}</p>}
      <Button primary class="submit" icon="play" onClick={start}>
        {t`Play`}
      </Button>
    </Page>
  );
}
