import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { phaseClock, type Match } from '../../../match/match.js';
import { Icon } from '../../ui/icon.js';
import './solo.css';
import { solveOf, type SoloGame } from './try.js';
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

interface SoloClockProps {
  game: SoloGame;
  /** For a clock that counts down: the milliseconds left. */
  left?: ((match: Match, now: number) => number) | undefined;
}

/** A try's time. At its end it is rounded to tenths, to agree with the time written beside it. */
function timeOf(match: Match, now: number): number {
  if (match.phase === 'racing') return phaseClock(match, now);
  const gaveUp = match.round.aside[0]?.time ?? 0;
  return Math.round((solveOf(match)?.time ?? gaveUp) / 100) * 100;
}

/** It ticks by itself, so that the table is not drawn again each second. */
export function SoloClock({ game, left }: SoloClockProps): JSX.Element {
  const [, render] = useState({});
  const { match } = game;
  const time = (left ?? timeOf)(match, game.now());
  const seconds = left ? Math.ceil(time / 1000) : Math.floor(time / 1000);
  useEffect(() => {
    if (match.phase !== 'racing' || match.paused) return;
    const timer = setTimeout(() => render({}), (left ? time % 1000 : 1000 - (time % 1000)) || 1000);
    return () => clearTimeout(timer);
  });
  const hurry = left !== undefined && seconds <= HURRY_SECONDS;
  const classes = ['solo-clock', hurry && 'hurry', seconds >= 600 && 'long'];
  return (
    <b class={classes.filter(Boolean).join(' ')} role="timer">
      {formatClock(seconds)}
    </b>
  );
}
