import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { appWords } from '../platform/words.js';
import { Button } from './button.js';

export const GAME_NAME = 'Color Stack Match!';

/** Names the tab, and gives a ref for the heading, which takes the focus as the screen opens. */
export function useScreenTitle(title: string): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = title === GAME_NAME ? title : `${title} · ${GAME_NAME}`;
  }, [title]);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return heading;
}

interface PageProps {
  title: string;
  /** Where the back arrow leads. */
  back?: string;
  class?: string;
  children: ComponentChildren;
}

/** A screen that scrolls, with a heading and a way back. */
export function Page({ title, back = '#/', class: extra = '', children }: PageProps): JSX.Element {
  const t = appWords.value;
  return (
    <main class={`page ${extra}`}>
      <header>
        <Button round icon="back" href={back} aria-label={back === '#/' ? t.home : t.back} />
        <h1 ref={useScreenTitle(title)} tabIndex={-1}>
          {title}
        </h1>
      </header>
      {children}
    </main>
  );
}

/** A dead end, with its cause and a way home. */
export function Trouble(props: { message: string; children?: ComponentChildren }): JSX.Element {
  return (
    <main class="page trouble">
      <h1 ref={useScreenTitle(GAME_NAME)} tabIndex={-1}>
        {props.message}
      </h1>
      {props.children}
      <Button icon="home" href="#/">
        {appWords.value.home}
      </Button>
    </main>
  );
}
