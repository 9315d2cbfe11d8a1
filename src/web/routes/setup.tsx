import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOT_LEVELS } from '../../match/setup.js';
import { navigate } from '../app/router.js';
import { appWords } from '../app/words.js';
import { LevelChoice, SetChoice } from '../local/card-choice.js';
import { HandicapChoice } from '../local/handicap-choice.js';
import { botChoices, chooseBots, type BotChoices } from '../local/plan.js';
import { BotFace } from '../ui/bot-face.js';
import { Choice } from '../ui/choice.js';
import { Icon } from '../ui/icon.js';
import { Page } from '../ui/page.js';

export default function Setup(): JSX.Element {
  const t = appWords.value;
  const [choices, setChoices] = useState(botChoices);
  const [helped] = useState(Object.values(choices.handicap).some(Boolean));
  const choose = (change: Partial<BotChoices>): void => setChoices(chooseBots(change));
  return (
    <Page title={t.setUp}>
      <div class="panel stack">
        <Choice
          label={t.botCount}
          options={[1, 2, 3]}
          value={choices.bots}
          show={String}
          onChange={(bots) => choose({ bots })}
        />
        <Choice
          label={t.botLevel}
          options={BOT_LEVELS}
          value={choices.botLevel}
          show={(level) => (
            <>
              <BotFace level={level} />
              {t.bots[level]}
            </>
          )}
          onChange={(botLevel) => choose({ botLevel })}
        />
        <SetChoice value={choices.set} onChange={(set) => choose({ set })} />
        <LevelChoice value={choices.level} onChange={(level) => choose({ level })} />
      </div>
      <details class="panel" open={helped}>
        <summary>{t.handicap.title}</summary>
        <HandicapChoice handicap={choices.handicap} onChange={(handicap) => choose({ handicap })} />
      </details>
      <button class="button primary submit" onClick={() => navigate('play')}>
        <Icon icon="play" />
        {t.play}
      </button>
    </Page>
  );
}
