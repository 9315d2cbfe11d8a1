import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Trouble } from '../../ui/screen.js';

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
  if (state === 'failed')
    return <Trouble message={t`Part of the game did not load. Check your connection.`} />;
  return state && children(state.value);
}
