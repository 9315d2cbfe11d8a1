import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { BOT_LABELS, KIND_LABELS, LEVEL_LABELS } from '../../../text/labels.js';
import { useProgress } from '../../data/progress/use-progress.js';
import { say } from '../../platform/i18n.js';
import { readyOffline } from '../../platform/offline/register.js';
import { navigate } from '../../platform/navigation.js';
import { Settings } from '../../play/settings.js';
import { botChoices, rivalLevel } from '../../play/local/plan.js';
import { unfinishedMatch } from '../../play/local/saves.js';
import { chosenDeck } from '../../play/set-up/source.js';
import { BotFace } from '../../ui/bot-face.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { GAME_NAME, useScreenTitle } from '../../ui/screen.js';
import { Door } from './door.js';
import './home.css';
import { Logo } from './logo.js';
import { PlayerChip } from './player-chip.js';
import { useDailyStatus, useSoloStatus } from './status.js';
import { WaysBack } from './ways-back.js';
import { Wordmark } from './wordmark.js';

export default function Home(): JSX.Element {
  const [settings, showSettings] = useState(false);
  const choices = botChoices();
  const { bots, botLevel, ownPace, level, kind } = choices;
  const bot = ownPace ? t`Your pace` : say(BOT_LABELS[botLevel]);
  const deck = chosenDeck(choices);
  const cards = [
    deck && `\u2068${deck.title}\u2069`,
    kind ? say(KIND_LABELS[kind]) : !deck && say(LEVEL_LABELS[level]),
  ]
    .filter(Boolean)
    .join(' · ');
  const unfinished = unfinishedMatch();
  const progress = useProgress();
  const soloStatus = useSoloStatus(progress);
  const daily = useDailyStatus(progress);
  const shortcuts = { 'room/new': t`Create room`, join: t`Join`, more: t`More` };
  return (
    <main class="page home">
      <PlayerChip />
      <Button round icon="settings" label={t`Settings`} onClick={() => showSettings(true)} />
      <div class="title">
        <Logo />
        <h1 ref={useScreenTitle(GAME_NAME)} tabIndex={-1} lang="en">
          <Wordmark />
          <span class="unseen" translate={false}>
            {GAME_NAME}
          </span>
        </h1>
        <p class="quiet tagline">{t`Stack the colours. Copy the card. Call it first!`}</p>
      </div>
      <nav class="doors">
        <Button primary class="play" icon="play" onClick={() => navigate('play')}>
          {t`Play`}
        </Button>
        <Button class="rivals" onClick={() => navigate('setup')}>
          <BotFace level={rivalLevel(choices)} />
          <span>
            {/* Not `plural`, whose first use of `Intl` would delay the home screen on a slow phone. */}
            {bots === 1 ? t`${bot} · ${cards} cards` : t`${bots} × ${bot} · ${cards} cards`}
          </span>
          <u>{t`Change`}</u>
        </Button>
        {unfinished && (
          <Button onClick={() => location.assign(unfinished)}>{t`Continue your match`}</Button>
        )}
        <WaysBack />
        <div class="doors">
          <Door to={`daily/${daily.next}`} emoji="🔥" name={t`Daily card`} status={daily.status} />
          <Door to="solo" emoji="🗺️" name={t`Solo`} status={soloStatus} />
          <Door to="friends" emoji="🎉" name={t`Together`} status={t`Online or side by side`} />
        </div>
        <div class="row">
          {Object.entries(shortcuts).map(([to, name]) => (
            <Button key={to} onClick={() => navigate(to)}>
              {name}
            </Button>
          ))}
        </div>
        <p class="quiet offline">{readyOffline.value && `✓ ${t`Ready for offline play`}`}</p>
      </nav>
      {settings && (
        <Dialog title={t`Settings`} onClose={() => showSettings(false)}>
          <Settings />
        </Dialog>
      )}
    </main>
  );
}
