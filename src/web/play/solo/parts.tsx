import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { phaseClock, type Match } from '../../../match/match.js';
import { say } from '../../platform/i18n.js';
import type { TimeSource } from '../../ui/clock.js';
import { PRESET_LABELS } from '../../ui/fields/handicap-choice.js';
import { PRESETS } from '../../ui/fields/presets.js';
import { Icon } from '../../ui/icon.js';
import { Timer } from '../../ui/timer.js';
import { useChild } from './child.js';
import './solo.css';
import { solveOf, type SoloGame } from './try.js';

export const STAR = 'M12 2.8l2.8 6 6.5.8-4.8 4.5 1.3 6.5-5.8-3.3-5.8 3.3 1.3-6.5-4.8-4.5 6.5-.8z';

export function StarRow({ stars }: { stars: number }): JSX.Element {
  return (
    <span class="solo-stars" role="img" aria-label={t`${stars} of 3 stars`}>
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
  /** The milliseconds that it counts down from. */
  total?: number | undefined;
}

/** A try's time. At its end it is rounded, to agree with the time written beside it. */
function timeOf(match: Match, now: number): number {
  if (match.phase === 'racing') return phaseClock(match, now);
  const gaveUp = match.round.aside[0]?.time ?? 0;
  const time = Math.round((solveOf(match)?.time ?? gaveUp) / 100) * 100;
  return time < 60_000 ? time : Math.ceil(time / 1000) * 1000;
}

/** A Child has their emblem in its place, or where the time runs out, a bar with no figures. */
export function SoloClock({ game, left, total }: SoloClockProps): JSX.Element {
  const child = useChild().value;
  const clock: TimeSource = {
    read: () => (left ?? timeOf)(game.match, game.now()),
    counts: left ? 'down' : 'up',
    stopped: game.match.phase !== 'racing' || game.match.paused,
  };
  if (!child) return <Timer class="solo-clock" clock={clock} urgent />;
  if (left)
    return <Timer class="solo-clock sand" clock={clock} format={() => '⏳'} total={total} />;
  return (
    <span class="solo-clock" role="img" aria-label={say(PRESET_LABELS.child)}>
      {PRESETS.child.face}
    </span>
  );
}
