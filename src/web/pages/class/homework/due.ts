import type { Due } from '../../../../protocol/class.js';

/** A date field's value, like `2027-01-08`, as noon of that day on this device. */
export function dayNamed(date: string): Date {
  return new Date(`${date}T12:00`);
}

/** Work is late once this day has ended where the teacher is. */
export function dueOn(date: string): Due {
  return { date, at: dayNamed(date).setHours(23, 59, 59, 999) };
}
