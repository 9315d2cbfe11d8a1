import type { JSX } from 'preact';
import { formatNumber } from '../../../platform/format.js';
import { Meter } from '../../../ui/meter.js';

export function ProgressLine({ words, share }: { words: string; share: number }): JSX.Element {
  return (
    <p>
      <span role="status">{words}</span> {formatNumber(share, { style: 'percent' })}
      <Meter share={share} />
    </p>
  );
}
