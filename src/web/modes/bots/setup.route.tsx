import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOT_LEVELS, CARDS_TO_WIN, cardsNeeded } from '../../../match/setup.js';
import { BOT_LABELS } from '../../../text/labels.js';
import { present } from '../../data/players/players.js';
import { say } from '../../platform/i18n.js';
import { navigate } from '../../platform/navigation.js';
import { CardsField } from '../../play/set-up/cards-field.js';
import { Button } from '../../ui/button.js';
import { HandicapChoice } from '../../ui/fields/handicap-choice.js';
import { botChoices, chooseBots, type BotChoices } from '../../play/local/plan.js';
import { Unfinished } from './unfinished.js';
import { BotFace } from '../../ui/bot-face.js';
import { Choice } from '../../ui/choice.js';
import { Face } from '../../ui/face.js';
import { Page } from '../../ui/page.js';

const SPEEDS = ['own', ...BOT_LEVELS] as const;

export default function Setup(): JSX.Element {
  const [choices, setChoices] = useState(botChoices);
  const choose = (change: Partial<BotChoices>): void => setChoices(chooseBots(change));
  return (
    <Page title={t`Set up a match`}>
      <Unfinished />
      <div class="panel stack bot-choices">
        <Choice
          label={t`Number of bots`}
          options={[1, 2, 3]}
          value={choices.bots}
          show={String}
          onChange={(bots) => choose({ bots })}
        />
        <Choice<(typeof SPEEDS)[number]>
          label={t`Their speed`}
          options={SPEEDS}
          value={choices.ownPace ? 'own' : choices.botLevel}
          show={(level) => (
            <>
              {level === 'own' ? <Face of={present.value.look} /> : <BotFace level={level} />}
              {level === 'own' ? t`Your pace` : say(BOT_LABELS[level])}
            </>
          )}
          onChange={(level) =>
            choose(level === 'own' ? { ownPace: true } : { ownPace: false, botLevel: level })
          }
        />
        {choices.ownPace && (
          <p class="quiet">{t`Set before each match from your recent times. They never look at your cloth.`}</p>
        )}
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
        {t`Play`}
      </Button>
    </Page>
  );
}
