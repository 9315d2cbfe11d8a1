import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { backTarget, goBack } from '../platform/back.js';
import { keptApart } from '../platform/format.js';
import { Button } from './button.js';
import { useScreenTitle } from './screen.js';

interface PageProps {
  title: string;
  /** Where the back arrow leads a player who came from outside the game. `null` shows none. */
  back?: string | null;
  /** Uses a desktop's width, for a screen that lays itself out in columns there. */
  wide?: boolean;
  /** At the end of the title's row. */
  corner?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

/** A screen that scrolls, with a heading and a way back. */
export function Page(props: PageProps): JSX.Element {
  const { title, back = '#/', wide, corner, class: extra = '', children } = props;
  return (
    <main class={`page ${wide ? 'wide ' : ''}${extra}`}>
      <header>
        {back !== null && <BackArrow parent={back} />}
        <h1 ref={useScreenTitle(title)} tabIndex={-1}>
          {keptApart(title)}
        </h1>
        {corner}
      </header>
      {children}
    </main>
  );
}

function BackArrow({ parent }: { parent: string }): JSX.Element {
  const { hash, isHome } = backTarget(parent);
  const follow = (event: Event): void => {
    const { ctrlKey, metaKey, shiftKey } = event as MouseEvent;
    // These ask for another tab or window.
    if (ctrlKey || metaKey || shiftKey) return;
    event.preventDefault();
    goBack(parent);
  };
  const name = isHome ? t`Home` : t`Back`;
  return (
    <Button round class="back" icon="back" href={hash || '#/'} aria-label={name} onClick={follow} />
  );
}
