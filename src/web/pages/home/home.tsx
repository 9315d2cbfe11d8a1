import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { DAILY_NAMES, dayOf } from '../../../cards/daily.js';
import { dailyIn } from '../../data/progress/progress.js';
import { useProgress } from '../../data/progress/use-progress.js';
import { readyOffline } from '../../platform/offline/register.js';
import { navigate } from '../../platform/navigation.js';
import { Settings } from '../../play/settings.js';
import { appWords } from '../../platform/words.js';
import { botChoices, rivalLevel } from '../../play/local/plan.js';
import { unfinishedMatch } from '../../play/local/saves.js';
import { BotFace } from '../../ui/bot-face.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { GAME_NAME, useScreenTitle } from '../../ui/page.js';
import { Door } from './door.js';
import './home.css';
import { Logo } from './logo.js';
import { dailyStatus, useSoloStatus } from './status.js';
import { Wordmark } from './wordmark.js';

export default function Home(): JSX.Element {
  const t = appWords.value;
  const [settings, showSettings] = useState(false);
  const choices = botChoices();
  const { bots, botLevel, ownPace, level, kind } = choices;
  const unfinished = unfinishedMatch();
  const progress = useProgress();
  const soloStatus = useSoloStatus(progress, t.status);
  const nextDaily =
    DAILY_NAMES.find((name) => !dailyIn(progress, name, dayOf(new Date()))) ?? 'third';
  const shortcuts = { room: t.modes.room, join: t.join, more: t.modes.more };
  return (
    <main class="page home">
      <Button round icon="settings" label={t.settings} onClick={() => showSettings(true)} />
      <div class="title">
        <Logo />
        <h1 ref={useScreenTitle(GAME_NAME)} tabIndex={-1} lang="en">
          <Wordmark />
          <span class="unseen" translate={false}>
            {GAME_NAME}
          </span>
        </h1>
        <p class="quiet tagline">{t.tagline}</p>
      </div>
      <nav class="doors">
        <Button primary class="play" icon="play" onClick={() => navigate('play')}>
          {t.play}
        </Button>
        <Button class="rivals" onClick={() => navigate('setup')}>
          <BotFace level={rivalLevel(choices)} />
          <span>
            {t.rivals(
              bots,
              ownPace ? t.ownPace : t.bots[botLevel],
              kind ? t.kinds[kind] : t.levels[level],
            )}
          </span>
          <u>{t.change}</u>
        </Button>
        {unfinished && <Button onClick={() => location.assign(unfinished)}>{t.carryOn}</Button>}
        <div class="doors">
          <Door
            to={`daily/${nextDaily}`}
            emoji="🔥"
            name={t.modes.daily}
            status={dailyStatus(progress, new Date(), t.status)}
          />
          <Door to="solo" emoji="🗺️" name={t.doors.solo} status={soloStatus} />
          <Door to="friends" emoji="🎉" name={t.doors.friends} status={t.status.friends} />
        </div>
        <div class="row">
          {Object.entries(shortcuts).map(([to, name]) => (
            <Button key={to} onClick={() => navigate(to)}>
              {name}
            </Button>
          ))}
        </div>
        <p class="quiet offline">{readyOffline.value && `✓ ${t.status.offline}`}</p>
      </nav>
      {settings && (
        <Dialog title={t.settings} onClose={() => showSettings(false)}>
          <Settings />
        </Dialog>
      )}
    </main>
  );
}
