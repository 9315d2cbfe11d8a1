import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { keptApart } from '../platform/format.js';
import { addDialogEntry, dropDialogEntry } from '../platform/history.js';
import { Button } from './button.js';
import { useBackdropGuard } from './second-press.js';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/**
 * Open while it is rendered. Escape, Back and a tap outside close it. To go from one dialog to
 * another, keep one `Dialog` and change its content.
 */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const close = useRef(onClose);
  close.current = onClose;
  const titleId = useId();
  const guard = useBackdropGuard();

  useLayoutEffect(() => {
    const element = dialog.current;
    const gone = new AbortController();
    const { signal } = gone;
    addDialogEntry(() => close.current(), signal);
    // `close` comes a frame late, when the next dialog may be open. `cancel` comes at once, but
    // not from every browser for a second Escape, and also from a file picker inside.
    for (const type of ['cancel', 'close']) {
      element?.addEventListener(type, (e) => e.target === element && close.current(), { signal });
    }
    element?.showModal();
    return () => {
      gone.abort();
      element?.close();
      dropDialogEntry();
    };
  }, []);

  return (
    <dialog
      {...guard}
      ref={dialog}
      aria-labelledby={titleId}
      onClick={(event) => event.target === dialog.current && onClose()}
    >
      <div class="stack">
        <header>
          <h2 id={titleId}>{keptApart(title)}</h2>
          <Button round icon="close" label={t`Close`} onClick={onClose} />
        </header>
        {children}
      </div>
    </dialog>
  );
}
