import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { appWords } from '../../platform/words.js';
import { Trouble } from '../../ui/page.js';

interface LoadedProps<T> {
  /** Called once: give the component a new `key` to load again. */
  load: () => Promise<T>;
  children: (value: T) => JSX.Element;
}

/** Waits for cards that are fetched on demand. */
export function Loaded<T>({ load, children }: LoadedProps<T>): JSX.Element | null {
  const [state, setState] = useState<{ value: T } | 'failed' | null>(null);
  useLayoutEffect(() => {
    load().then(
      (value) => setState({ value }),
      () => setState('failed'),
    );
  }, []);
  if (state === 'failed') return <Trouble message={appWords.value.notLoaded} />;
  return state && children(state.value);
}
