import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOT_SKILLS } from '../../../match/bot.js';
import { BOT_LEVELS, CARDS_TO_WIN, cardsNeeded } from '../../../match/setup.js';
import { BOT_LABELS } from '../../../text/labels.js';
import { present } from '../../data/players/players.js';
import { say } from '../../platform/i18n.js';
import { navigate } from '../../platform/navigation.js';
import { CardsField } from '../../play/set-up/cards-field.js';
import { RUNG_PICTURES } from '../../play/set-up/ladder.js';
import { sourceOf } from '../../play/set-up/source.js';
import { Button } from '../../ui/button.js';
import { HandicapChoice, handicapName } from '../../ui/fields/handicap-choice.js';
import { botChoices, chooseBots, rivalLevel, type BotChoices } from '../../play/local/plan.js';
import { Unfinished } from './unfinished.js';
import { BotFace } from '../../ui/bot-face.js';
import { Choice } from '../../ui/choice.js';
import { Face } from '../../ui/face.js';
import { Page } from '../../ui/page.js';
import { Emblem } from '../../ui/pictures/emblem.js';
import './setup.css';

const SPEEDS = ['own', ...BOT_LEVELS] as const;
const BOT_COUNTS = [1, 2, 3];

export default function Setup(): JSX.Element {
  const [choices, setChoices] = useState(botChoices);
  const choose = (change: Partial<BotChoices>): void => setChoices(chooseBots(change));
  const { bots, handicap } = choices;
  const { level, kind } = sourceOf(choices);
  return (
    <Page title={t`Set up a match`} class="bot-set-up" wide>
      <Unfinished />
      <div class="versus" aria-hidden="true">
        <span>
          <Face of={present.value.look} />
        </span>
        <Emblem
          pattern={RUNG_PICTURES[kind === 'expert' ? kind : level === 'mixed' ? 'medium' : level]}
        />
        <span>
          {BOT_COUNTS.slice(0, bots).map((bot) => (
            <BotFace key={bot} level={rivalLevel(choices)} />
          ))}
        </span>
      </div>
      <div class="panel">
        <CardsField
          value={choices}
          needed={cardsNeeded(bots + 1, CARDS_TO_WIN)}
          onChange={choose}
          beside={<RivalField choices={choices} choose={choose} />}
          chosen={[plural(bots, { one: '# bot', other: '# bots' }), handicapName(handicap)]}
        >
          <Choice
            label={t`Number of bots`}
            options={BOT_COUNTS}
            value={bots}
            show={String}
            onChange={(bots) => choose({ bots })}
          />
          <HandicapChoice handicap={handicap} onChange={(handicap) => choose({ handicap })} />
        </CardsField>
      </div>
      <Button primary class="submit" icon="play" onClick={() => navigate('play')}>
        {t`Play`}
      </Button>
    </Page>
  );
}

interface RivalFieldProps {
  choices: BotChoices;
  choose: (change: Partial<BotChoices>) => void;
}

function RivalField({ choices, choose }: RivalFieldProps): JSX.Element {
  return (
    <div class="rival-field">
      <Choice<(typeof SPEEDS)[number]>
        label={t`Rival`}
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
      <p class="quiet">
        {choices.ownPace
          ? t`Set before each match from your recent times. They never look at your cloth.`
          : t`Builds a medium card in about ${{ seconds: BOT_SKILLS[choices.botLevel].seconds }} seconds, and never looks at your cloth.`}
      </p>
    </div>
  );
}
