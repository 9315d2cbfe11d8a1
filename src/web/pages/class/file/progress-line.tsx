import type { JSX } from 'preact';
import { language } from '../../../platform/i18n.js';
import { Meter } from '../../../ui/meter.js';

export function ProgressLine({ words, share }: { words: string; share: number }): JSX.Element {
  return (
    <p>
      <span role="status">{words}</span>{' '}
      {share.toLocaleString(language.value, { style: 'percent' })}
      <Meter share={share} />
    </p>
  );
}
