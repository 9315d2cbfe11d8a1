// The page's one source of the date. A component that calls these is drawn again when they change.
import { signal } from '@preact/signals';
import { dayOf } from '../../cards/day.js';

/** A timer set for midnight would miss it if the device slept, or its clock or time zone changed. */
const LOOK_EVERY = 1_000;

let timer: ReturnType<typeof setInterval> | undefined;

/** Changes with the local date and hour. */
const shownHour = signal(hourName(), {
  watched() {
    timer = setInterval(look, LOOK_EVERY);
    document.addEventListener('visibilitychange', look);
  },
  unwatched() {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', look);
  },
});

function hourName(): string {
  const date = new Date();
  return `${dayOf(date)} ${date.getHours()}`;
}

function look(): void {
  shownHour.value = hourName();
}

/** Always the clock's own time, even if the signal has not caught up with it. */
function now(): Date {
  // eslint-disable-next-line @typescript-eslint/no-unused-expressions -- reading subscribes
  shownHour.value;
  return new Date();
}

/** Today's number, by the player's own calendar. */
export function today(): number {
  return dayOf(now());
}

/** From 0 to 23. */
export function hourOfDay(): number {
  return now().getHours();
}
