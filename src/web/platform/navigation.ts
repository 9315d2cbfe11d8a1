import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import { goTo } from './history.js';

/** `#/room/ABCD` shows the default export of `room.route.tsx`, with `ABCD` as its `path`. */
export interface RouteProps {
  readonly path: string;
}

export type Route =
  | { readonly hash: string; readonly Screen: ComponentType<RouteProps>; readonly path: string }
  | { readonly hash: string; readonly fault: 'unknown' | 'unloaded' };

/** The screen on show. The last one stays until the next has loaded. */
export const route = signal<Route | null>(null);

/** Goes to `#/to`. With `replace`, Back does not return to where we are. */
export function navigate(to: string, replace = false): void {
  goTo(`#/${to}`, replace);
}
