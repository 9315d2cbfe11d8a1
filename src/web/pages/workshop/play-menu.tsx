import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../../cards/card.js';
import { cardsNeeded, CARDS_TO_WIN } from '../../../match/setup.js';
import { say } from '../../platform/i18n.js';
import { navigate } from '../../platform/navigation.js';
import { FillUp } from '../../play/set-up/fill-up.js';
import { playable, type Deck } from '../../data/decks/store.js';
import {
  botChoices,
  chooseBots,
  planFor,
  rivalLevel,
  type BotChoices,
} from '../../play/local/plan.js';
import { startLocalMatch } from '../../play/local/use-local-match.js';
import { BotFace } from '../../ui/bot-face.js';
import { Button } from '../../ui/button.js';
import { Choice } from '../../ui/choice.js';
import { ROUTE_LABELS } from '../../ui/route-labels.js';

const MODES = ['practice', 'together', 'room', 'party', 'dealer', 'print'] as const;

interface PlayMenuProps {
  deck: Deck;
  /** Gives the id under which the deck is stored: other modes find it by that. */
  storedId: () => string;
}

/** Every way to play a deck. */
export function PlayMenu({ deck, storedId }: PlayMenuProps): JSX.Element {
  const [choices, setChoices] = useState(botChoices);
  const choose = (change: Partial<BotChoices>): void => setChoices(chooseBots(change));
  const { set, cards } = playable(deck);
  const needed = cardsNeeded(choices.bots + 1, CARDS_TO_WIN);
  const play = (dealt: Card[]): void =>
    void startLocalMatch('play', { ...planFor(choices), set, deck: dealt, kind: null });
  return (
    <>
      {cards.length < deck.cards.length && (
        <p>{t`${plural({ cards: deck.cards.length - cards.length }, { one: '# card that can’t be built is', other: '# cards that can’t be built are' })} left out.`}</p>
      )}
      <Choice
        label={t`Number of bots`}
        options={[1, 2, 3]}
        value={choices.bots}
        show={(bots) => (
          <span>
            {bots} <BotFace level={rivalLevel(choices)} />
          </span>
        )}
        onChange={(bots) => choose({ bots })}
      />
      {cards.length < needed ? (
        <FillUp deck={{ set, cards }} needed={needed} onFilled={play} />
      ) : (
        <Button primary icon="play" onClick={() => play(cards)}>
          {t`Play against bots`}
        </Button>
      )}
      <h3>{t`Other ways to play`}</h3>
      <div class="row">
        {MODES.map((mode) => (
          <Button key={mode} onClick={() => navigate(`${mode}/deck/${storedId()}`)}>
            {say(ROUTE_LABELS[mode])}
          </Button>
        ))}
      </div>
    </>
  );
}
