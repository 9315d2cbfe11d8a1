import { signal } from '@preact/signals';
import type { ComponentType, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { appWords, loadWords } from '../platform/words.js';

export interface OnDemand<Props> {
  (props: Props): JSX.Element | null;
  /** Fetches it ahead of need. Gives whether it has arrived. */
  load(): Promise<boolean>;
}

/** A part of a screen that is fetched, with its words, when it is first shown. */
export function onDemand<Props extends object>(
  fetch: () => Promise<ComponentType<Props>>,
): OnDemand<Props> {
  const arrived = signal<ComponentType<Props> | null>(null);

  async function load(): Promise<boolean> {
    if (arrived.peek()) return true;
    try {
      const component = await fetch();
      await loadWords();
      arrived.value = component;
      return true;
    } catch {
      return false;
    }
  }

  function Part(props: Props): JSX.Element | null {
    const [failed, setFailed] = useState(false);
    useLayoutEffect(() => void load().then((loaded) => setFailed(!loaded)), []);
    const Arrived = arrived.value;
    if (Arrived) return <Arrived {...props} />;
    return failed ? <p role="alert">{appWords.value.notLoaded}</p> : null;
  }

  return Object.assign(Part, { load });
}
