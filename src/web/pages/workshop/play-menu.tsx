import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../../cards/card.js';
import { cardsNeeded, CARDS_TO_WIN } from '../../../match/setup.js';
import { navigate } from '../../platform/navigation.js';
import { appWords } from '../../platform/words.js';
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
import { workshopWords } from './words.js';

const MODES = ['practice', 'together', 'room', 'dealer', 'print'] as const;

interface PlayMenuProps {
  deck: Deck;
  /** Gives the id under which the deck is stored: other modes find it by that. */
  storedId: () => string;
}

/** Every way to play a deck. */
export function PlayMenu({ deck, storedId }: PlayMenuProps): JSX.Element {
  const [t, app] = [workshopWords.value, appWords.value];
  const [choices, setChoices] = useState(botChoices);
  const choose = (change: Partial<BotChoices>): void => setChoices(chooseBots(change));
  const { set, cards } = playable(deck);
  const needed = cardsNeeded(choices.bots + 1, CARDS_TO_WIN);
  const play = (dealt: Card[]): void =>
    void startLocalMatch('play', { ...planFor(choices), set, deck: dealt, kind: null });
  const names = { ...app.modes, dealer: app.more.dealer.name, print: app.more.print.name };
  return (
    <>
      {cards.length < deck.cards.length && <p>{t.leftOut(deck.cards.length - cards.length)}</p>}
      <Choice
        label={app.botCount}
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
          {t.playBots}
        </Button>
      )}
      <h3>{t.otherWays}</h3>
      <div class="row">
        {MODES.map((mode) => (
          <Button key={mode} onClick={() => navigate(`${mode}/deck/${storedId()}`)}>
            {names[mode]}
          </Button>
        ))}
      </div>
    </>
  );
}
