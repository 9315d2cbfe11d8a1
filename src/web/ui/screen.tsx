import { msg, t } from '@lingui/core/macro';
import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { lineOf } from '../platform/format.js';
import { markDeadEnd } from '../platform/history.js';
import { Button } from './button.js';
import { Emblem } from './pictures/emblem.js';

export const GAME_NAME = 'Color Stack Match!';

/**
 * Names the tab, and gives a ref for the heading, which takes the focus as the screen opens. A screen
 * that replaces its controls, as at the end of a match, changes `stage` to have the focus again.
 */
export function useScreenTitle(
  title: string,
  stage?: unknown,
): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = lineOf([title !== GAME_NAME && title, GAME_NAME]);
  }, [title]);
  // At once: a frame later, the player may already be typing in a field.
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), [stage]);
  return heading;
}

/** The usual causes of a dead end. */
export const DEAD_ENDS = {
  link: msg`This link leads nowhere. It may have been cut short.`,
  deck: msg`This deck is not saved on this device.`,
};

const SAD_FACE = '.C.C./.C.C./...../.MMM./M...M';

/** A dead end, with its cause and a way home. */
export function Trouble(props: { message: string; children?: ComponentChildren }): JSX.Element {
  useLayoutEffect(markDeadEnd, []);
  return (
    <main class="page trouble">
      <Emblem pattern={SAD_FACE} />
      <h1 ref={useScreenTitle(GAME_NAME)} tabIndex={-1}>
        {props.message}
      </h1>
      {props.children}
      <Button icon="home" href="#/">
        {t`Home`}
      </Button>
    </main>
  );
}
