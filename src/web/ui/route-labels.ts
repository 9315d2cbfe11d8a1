import { msg } from '@lingui/core/macro';

/** What a button that leads to a mode or a page says, by its route. */
export const ROUTE_LABELS = {
  practice: msg`Practice`,
  sprint: msg`Sprint`,
  journey: msg`Journey`,
  room: msg`Create room`,
  party: msg`Host a party`,
  reports: msg`Party reports`,
  together: msg`One device`,
  rules: msg`Rules`,
  progress: msg`Your progress`,
  workshop: msg`Workshop`,
  print: msg`Print and play`,
  lessons: msg`Lessons`,
  privacy: msg`Privacy`,
  dealer: msg`Dealer screen`,
  daily: msg`Daily card`,
};
