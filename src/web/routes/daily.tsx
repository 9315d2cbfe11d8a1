import type { JSX } from 'preact';
import { DEFAULT_SET, SET_NAMES } from '../../rules/kumi.js';
import type { RouteProps } from '../app/router.js';
import { appWords } from '../app/words.js';
import { Daily } from '../solo/daily-screen.js';
import { Trouble } from '../ui/page.js';

/** `#/daily` is the classic set's card of the day, and `#/daily/SET` either set's. */
export default function DailyRoute({ path }: RouteProps): JSX.Element {
  const set = path === '' ? DEFAULT_SET : SET_NAMES.find((name) => name === path);
  return set ? <Daily set={set} /> : <Trouble message={appWords.value.unknownLink} />;
}
