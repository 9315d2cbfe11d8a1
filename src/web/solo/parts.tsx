import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../ui/icon.js';
import { linkTo, ShareButton } from '../ui/share.js';
import { formatGhost, LINK_LIMIT } from './ghost-link.js';
import type { Ghost } from './run.js';
import type { SoloTable } from './solo-table.js';
import './solo.css';
import { formatClock, soloWords } from './words.js';

const STAR = 'M12 2.8l2.8 6 6.5.8-4.8 4.5 1.3 6.5-5.8-3.3-5.8 3.3 1.3-6.5-4.8-4.5 6.5-.8z';
const HURRY_SECONDS = 10;

export function StarRow({ stars }: { stars: number }): JSX.Element {
  return (
    <span class="solo-stars" role="img" aria-label={soloWords.value.stars(stars)}>
      {[1, 2, 3].map((star) => (
        <span key={star} class={star <= stars ? 'lit' : undefined}>
          <Icon icon={STAR} />
        </span>
      ))}
    </span>
  );
}

interface RunClockProps<Notes> {
  table: SoloTable<Notes>;
  /** Counts down to this time on the run's clock, and not up from nothing. */
  until?: number | undefined;
}

/** It ticks by itself, so that the table is not drawn again each second. */
export function RunClock<Notes>({ table, until }: RunClockProps<Notes>): JSX.Element {
  const [, render] = useState({});
  const { phase, paused } = table.view.value;
  const now = Math.max(0, table.now());
  const seconds =
    until === undefined ? Math.floor(now / 1000) : Math.ceil(Math.max(0, until - now) / 1000);
  useEffect(() => {
    if (phase !== 'racing' || paused) return;
    const next = until === undefined ? 1000 - (now % 1000) : Math.max(0, until - now) % 1000;
    const timer = setTimeout(() => render({}), next || 1000);
    return () => clearTimeout(timer);
  });
  const hurry = until !== undefined && seconds <= HURRY_SECONDS;
  const classes = ['solo-clock', hurry && 'hurry', seconds >= 600 && 'long'];
  return (
    <b class={classes.filter(Boolean).join(' ')} role="timer">
      {formatClock(seconds)}
    </b>
  );
}

export function ghostLink(ghost: Ghost): string {
  const start = linkTo('ghost/');
  return start + formatGhost(ghost, LINK_LIMIT - 1 - start.length);
}

export function Challenge({ ghost }: { ghost: Ghost | null }): JSX.Element | null {
  const t = soloWords.value.ghost;
  if (!ghost) return null;
  const label = ghost.against === null ? t.challenge : t.sendBack;
  return <ShareButton label={label} url={ghostLink(ghost)} />;
}
