import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOT_LEVELS, CARDS_TO_WIN, cardsNeeded } from '../../../match/setup.js';
import { soloLook } from '../../data/profile.js';
import { navigate } from '../../platform/navigation.js';
import { appWords } from '../../platform/words.js';
import { CardsField } from '../../play/set-up/cards-field.js';
import { Button } from '../../ui/button.js';
import { HandicapChoice } from '../../ui/fields/handicap-choice.js';
import { botChoices, chooseBots, type BotChoices } from '../../play/local/plan.js';
import { Unfinished } from './unfinished.js';
import { BotFace } from '../../ui/bot-face.js';
import { Choice } from '../../ui/choice.js';
import { Face } from '../../ui/face.js';
import { kindsWords } from '../../ui/kinds-words.js';
import { Page } from '../../ui/page.js';

const SPEEDS = ['own', ...BOT_LEVELS] as const;

export default function Setup(): JSX.Element {
  const t = appWords.value;
  const [choices, setChoices] = useState(botChoices);
  const choose = (change: Partial<BotChoices>): void => setChoices(chooseBots(change));
  return (
    <Page title={t.setUp}>
      <Unfinished />
      <div class="panel stack bot-choices">
        <Choice
          label={t.botCount}
          options={[1, 2, 3]}
          value={choices.bots}
          show={String}
          onChange={(bots) => choose({ bots })}
        />
        <Choice<(typeof SPEEDS)[number]>
          label={t.botLevel}
          options={SPEEDS}
          value={choices.ownPace ? 'own' : choices.botLevel}
          show={(level) => (
            <>
              {level === 'own' ? <Face of={soloLook()} /> : <BotFace level={level} />}
              {level === 'own' ? t.ownPace : t.bots[level]}
            </>
          )}
          onChange={(level) =>
            choose(level === 'own' ? { ownPace: true } : { ownPace: false, botLevel: level })
          }
        />
        {choices.ownPace && <p class="quiet">{kindsWords.value.ownPace}</p>}
        <HandicapChoice handicap={choices.handicap} onChange={(handicap) => choose({ handicap })} />
      </div>
      <div class="panel stack">
        <CardsField
          value={choices}
          needed={cardsNeeded(choices.bots + 1, CARDS_TO_WIN)}
          onChange={choose}
        />
      </div>
      <Button primary class="submit" icon="play" onClick={() => navigate('play')}>
        {t.play}
      </Button>
    </Page>
  );
}
