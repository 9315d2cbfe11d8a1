import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import '../../ui/fields/choices.css';
import { Fold } from '../../ui/fold.js';
import { Icon } from '../../ui/icon.js';
import './set-up.css';

export interface MoreFoldProps {
  title?: string | undefined;
  /** In place of the icon. */
  picture?: ComponentChildren;
  /** What is chosen inside, so that nothing hidden is a surprise. */
  line: ComponentChildren;
  children: ComponentChildren;
}

/** A set-up's one fold. */
export function MoreFold({ title, picture, line, children }: MoreFoldProps): JSX.Element {
  return (
    <Fold
      class="more-fold"
      summary={
        <>
          {picture ?? <Icon icon="settings" />}
          <span>
            <b>{title ?? t`More choices`}</b> <span class="quiet">{line}</span>
          </span>
        </>
      }
    >
      <div class="folded">{children}</div>
    </Fold>
  );
}
