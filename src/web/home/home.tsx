import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { navigate } from '../app/router.js';
import { Settings } from '../app/settings.js';
import { appWords } from '../app/words.js';
import { botChoices } from '../local/plan.js';
import { unfinishedMatch } from '../local/saves.js';
import { BotFace } from '../ui/bot-face.js';
import { Dialog } from '../ui/dialog.js';
import { Icon, IconButton } from '../ui/icon.js';
import { GAME_NAME, useScreenTitle } from '../ui/page.js';
import './home.css';
import { Logo } from './logo.js';

/** Each is a route, and its icon. */
const MODES = [
  ['room', 'M12 5v14M5 12h14'],
  ['join', 'M14 4h6v16h-6M3 12h11m-4-4l4 4-4 4'],
  ['together', 'M3 6h18v12H3zM12 6v12M7.5 12h.01M16.5 12h.01'],
  ['daily', 'M4 6h16v14H4zM4 11h16M8 3v4M16 3v4'],
  ['practice', 'M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0'],
  ['sprint', 'M13 3L5 14h6l-1 7 8-11h-6z'],
  ['tutorial', 'M8.5 8.5a3.5 3.5 0 1 1 5 3.2c-1 .5-1.5 1.3-1.5 2.8M12 19h.01'],
  ['more', 'M5 11.5v1M12 11.5v1M19 11.5v1'],
] as const;

export default function Home(): JSX.Element {
  const t = appWords.value;
  const [settings, showSettings] = useState(false);
  const { bots, botLevel, level } = botChoices();
  const unfinished = unfinishedMatch();
  return (
    <main class="page home">
      <IconButton icon="settings" label={t.settings} onClick={() => showSettings(true)} />
      <div class="title">
        <Logo />
        <h1 ref={useScreenTitle(GAME_NAME)} tabIndex={-1} lang="en">
          {GAME_NAME}
        </h1>
        <p class="quiet">{t.tagline}</p>
      </div>
      <nav>
        <button class="button primary play" onClick={() => navigate('play')}>
          <Icon icon="play" />
          {t.play}
        </button>
        <button class="button rivals" onClick={() => navigate('setup')}>
          <BotFace level={botLevel} />
          <span>{t.rivals(bots, t.bots[botLevel], t.levels[level])}</span>
          <u>{t.change}</u>
        </button>
        {unfinished && (
          <button class="button wide" onClick={() => location.assign(unfinished)}>
            {t.carryOn}
          </button>
        )}
        {MODES.map(([to, icon]) => (
          <button key={to} class="button mode" onClick={() => navigate(to)}>
            <Icon icon={icon} />
            {t.modes[to]}
          </button>
        ))}
      </nav>
      {settings && (
        <Dialog title={t.settings} onClose={() => showSettings(false)}>
          <Settings />
        </Dialog>
      )}
    </main>
  );
}
