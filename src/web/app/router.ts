import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import Home from '../home/home.js';
import { loadWords } from './words.js';

/** `#/room/ABCD` shows the default export of `routes/room.tsx`, with `ABCD` as its `path`. */
export interface RouteProps {
  readonly path: string;
}

export type Route =
  | { readonly hash: string; readonly Screen: ComponentType<RouteProps>; readonly path: string }
  | { readonly hash: string; readonly fault: 'unknown' | 'unloaded' };

const screens = import.meta.glob<ComponentType<RouteProps>>('../routes/*.tsx', {
  import: 'default',
});

/** The screen on show. The last one stays until the next has loaded. */
export const route = signal<Route | null>(null);

export function startRouter(): void {
  addEventListener('hashchange', () => void follow());
  void follow();
}

async function follow(): Promise<void> {
  const { hash } = location;
  const next = await load(hash).catch((): Route => ({ hash, fault: 'unloaded' }));
  if (location.hash === hash) route.value = next;
}

async function load(hash: string): Promise<Route> {
  const [, name = '', path = ''] = /^#?\/?([^/]*)\/?(.*)$/s.exec(hash) ?? [];
  const Screen = name === '' ? Home : await screens[`../routes/${name}.tsx`]?.();
  await loadWords();
  return Screen ? { hash, Screen, path } : { hash, fault: 'unknown' };
}

/** Goes to `#/to`. With `replace`, or from a dialog, Back does not return to where we are. */
export function navigate(to: string, replace = false): void {
  if (replace || history.state === DIALOG_ENTRY) location.replace(`#/${to}`);
  else location.assign(`#/${to}`);
}

/** The state of the history entry that an open dialog adds, so that Back closes it. */
export const DIALOG_ENTRY = 'dialog';
