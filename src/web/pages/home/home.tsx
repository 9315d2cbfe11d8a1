import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { passesSlot } from '../../data/classes/passes.js';
import { useProgress } from '../../data/progress/use-progress.js';
import { readyOffline } from '../../platform/offline/register.js';
import { navigate } from '../../platform/navigation.js';
import { Settings } from '../../play/settings.js';
import { botChoices, rivalLevel } from '../../play/local/plan.js';
import { unfinishedMatch } from '../../play/local/saves.js';
import { playLine } from '../../play/local/play-line.js';
import { BotFace } from '../../ui/bot-face.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { onDemand } from '../../ui/on-demand.js';
import { GAME_NAME, useScreenTitle } from '../../ui/screen.js';
import { Door } from './door.js';
import './home.css';
import { Logo } from './logo.js';
import { PlayerChip } from './player-chip.js';
import { useDailyStatus, useSoloStatus } from './status.js';
import { WaysBack } from './ways-back.js';
import { Wordmark } from './wordmark.js';

const SUN = 'Y.Y.Y/.OOO./YOYOY/.OOO./Y.Y.Y';
const PERSON = '..O../CCVCC/..V../.M.M./.M.M.';
const HEART = 'MM.CC/MMVCC/.MVC./..V..';
const BLACKBOARD = 'GGGGG/GYMCG/GGGGG/.O.O.';

const ForPupil = onDemand(
  async () => (await import('../../play/homework/for-pupil.js')).ForPupil,
  () => null,
);

export default function Home(): JSX.Element {
  const [settings, showSettings] = useState(false);
  // Homework or the class's party is the main thing to do.
  const [isBusy, setBusy] = useState(false);
  const choices = botChoices();
  const unfinished = unfinishedMatch();
  const progress = useProgress();
  const soloStatus = useSoloStatus(progress);
  const dailyStatus = useDailyStatus(progress);
  const shortcuts = { 'room/new': t`Create room`, join: t`Join`, more: t`More` };
  return (
    <main class="page home">
      <header>
        <PlayerChip />
        <Button round icon="settings" label={t`Settings`} onClick={() => showSettings(true)} />
      </header>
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
      <div class="start">
        {passesSlot.read() && <ForPupil onBusy={setBusy} />}
        <Button primary={!isBusy} class="play" icon="play" onClick={() => navigate('play')}>
          {t`Play`}
        </Button>
        <Button class="rivals" onClick={() => navigate('setup')}>
          <BotFace level={rivalLevel(choices)} />
          <span>{playLine(choices)}</span>
          <u>{t`Change`}</u>
        </Button>
        <div class="row">
          {unfinished && (
            <Button onClick={() => location.assign(unfinished)}>{t`Continue your match`}</Button>
          )}
          <WaysBack />
        </div>
      </div>
      <nav>
        <Door to="daily" pattern={SUN} name={t`Daily card`} status={dailyStatus} />
        <Door to="solo" pattern={PERSON} name={t`Solo`} status={soloStatus} />
        <Door to="friends" pattern={HEART} name={t`Together`} status={t`Online or side by side`} />
        <Door to="teach" pattern={BLACKBOARD} name={t`Teach`} status={t`Lessons and more`} />
      </nav>
      <footer class="row">
        {Object.entries(shortcuts).map(([to, name]) => (
          <Button key={to} onClick={() => navigate(to)}>
            {name}
          </Button>
        ))}
        <p class="quiet offline">{readyOffline.value && `✓ ${t`Ready for offline play`}`}</p>
      </footer>
      {settings && (
        <Dialog title={t`Settings`} onClose={() => showSettings(false)}>
          <Settings />
        </Dialog>
      )}
    </main>
  );
}
