import { useLayoutEffect, useRef } from 'preact/hooks';
import { keyName } from '../cloth/keys.js';

type Command = (() => void) | undefined;

/** By `keyName`. A key with no command is left to the browser. */
export type Commands = Readonly<Record<string, Command>>;

/** A presentation clicker is a keyboard: its buttons send Page Up and Page Down, or arrows. */
const CLICKER_KEYS = {
  forward: ['PageDown', 'ArrowRight', 'ArrowDown', ' ', 'Enter'],
  back: ['PageUp', 'ArrowLeft', 'ArrowUp'],
  blank: ['b'],
};

/** Gives each of a clicker's buttons its command, under every key that it may send. */
export function clickerCommands(buttons: Record<keyof typeof CLICKER_KEYS, Command>): Commands {
  return Object.fromEntries(
    (['forward', 'back', 'blank'] as const).flatMap((button) =>
      CLICKER_KEYS[button].map((key) => [key, buttons[button]]),
    ),
  );
}

/**
 * The keys of a screen that someone presents from. Enter and Space press a control that was reached
 * by keyboard. One that was clicked gives the focus back to the heading, so that they go forward.
 */
export function useClicker(commands: Commands): void {
  const latest = useRef(commands);
  latest.current = commands;
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const target = event.target as Element;
      if (document.querySelector('dialog[open]') || target.closest('input, select')) return;
      // Most clickers blank the screen with a full stop, wherever that lies on the keyboard.
      const key = event.key === '.' ? 'b' : keyName(event);
      const activates = key === 'Enter' || key === ' ';
      if (activates && target.closest('button, a, summary')) return;
      const run = latest.current[key];
      if (!run) return;
      event.preventDefault();
      if (!event.repeat) run();
    };
    const onClick = ({ detail, target }: MouseEvent): void => {
      const clicked = target as Element;
      // A click with no count comes from a key or a screen reader.
      if (detail === 0 || clicked.closest('dialog, .field')) return;
      if (!clicked.closest('button, a, summary, label')) return;
      document.querySelector<HTMLElement>('main h1')?.focus({ preventScroll: true });
    };
    const gone = new AbortController();
    addEventListener('keydown', onKey, { signal: gone.signal });
    addEventListener('click', onClick, { capture: true, signal: gone.signal });
    return () => gone.abort();
  }, []);
}
