import type { JSX } from 'preact';
import { useSeconds, type TimeSource } from './clock.js';
import { Meter } from './meter.js';
import './timer.css';

const HURRY_SECONDS = 10;
/** From ten minutes, the time has one more digit. */
const LONG_SECONDS = 600;

interface TimerProps {
  /** With no clock the timer is blank, and keeps its place. */
  clock: TimeSource | null;
  /** In place of minutes and seconds. */
  format?: (seconds: number) => string;
  /** Its name for screen readers. */
  label?: (seconds: number) => string;
  /** The milliseconds that a countdown starts from. It then has a bar that runs down. */
  total?: number | undefined;
  /** Makes the last seconds of a countdown stand out. */
  urgent?: boolean;
  class?: string;
}

/** Every time that runs on screen. It ticks by itself, so the screen around it is not drawn again. */
export function Timer(props: TimerProps): JSX.Element {
  const { clock, format = minutesAndSeconds, label, total, urgent } = props;
  const seconds = useSeconds(clock);
  const shown = seconds !== null;
  const hurry = urgent && shown && clock?.counts === 'down' && seconds <= HURRY_SECONDS;
  const classes = [
    'timer',
    props.class,
    hurry && 'hurry',
    shown && seconds >= LONG_SECONDS && 'long',
  ];
  return (
    <span
      class={classes.filter(Boolean).join(' ')}
      role="timer"
      aria-label={shown ? label?.(seconds) : undefined}
    >
      <b>{shown && format(seconds)}</b>
      {/* The bar takes a second to glide, so it is sent to where it must be at the next tick. */}
      {total !== undefined && <Meter share={shown ? (seconds - 1) / (total / 1000 - 1) : 1} />}
    </span>
  );
}

/** "1:05". */
function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
