import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { KeptClass } from '../../../data/classes/kept.js';
import { Button } from '../../../ui/button.js';

/** Until she prints them, no pupil can send anything. It waits until the new key is sure. */
export function NewPasses({ kept }: { kept: KeptClass }): JSX.Element | null {
  if (!kept.hasNewPasses || kept.nextKey !== undefined) return null;
  return (
    <div class="panel stack on-screen">
      <p role="status">{t`The old passes no longer work. Print the new ones, and hand them out.`}</p>
      <Button href={`#/class/${kept.id}/passes`}>{t`Passes`}</Button>
    </div>
  );
}
