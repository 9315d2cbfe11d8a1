import type { JSX } from 'preact';
import type { Report } from '../../protocol/report.js';
import { keptClass } from '../data/classes/kept.js';
import { classTitle } from '../play/classes/words.js';
import { dateOf } from './words.js';

/** Its date, after its class if this device has that. */
export function ReportTitle({ of }: { of: Pick<Report, 'at' | 'class'> }): JSX.Element {
  const kept = keptClass(of.class ?? '');
  return (
    <>
      {kept && <bdi>{classTitle(kept)}</bdi>}
      {kept && ' · '}
      {dateOf(of)}
    </>
  );
}
