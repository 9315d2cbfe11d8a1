import { useLayoutEffect, useRef } from 'preact/hooks';
import { keyName } from '../../play/cloth/keys.js';

/** By `keyName`. */
export type Commands = Readonly<Record<string, (() => void) | undefined>>;

/** A presentation clicker is a keyboard: its buttons send Page Up and Page Down, or arrows. */
export const FORWARD_KEYS = ['PageDown', 'ArrowRight', 'ArrowDown', ' ', 'Enter'];
export const BACK_KEYS = ['PageUp', 'ArrowLeft', 'ArrowUp'];

export function useDealerKeys(commands: Commands): void {
  const latest = useRef(commands);
  latest.current = commands;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (document.querySelector('dialog[open]')) return;
      // Most clickers blank the screen with a full stop, wherever that lies on the keyboard.
      const key = event.key === '.' ? 'b' : keyName(event);
      const activates = key === 'Enter' || key === ' ';
      if (activates && (event.target as Element).closest('button, a')) return;
      const run = latest.current[key];
      if (!run) return;
      event.preventDefault();
      if (!event.repeat) run();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
