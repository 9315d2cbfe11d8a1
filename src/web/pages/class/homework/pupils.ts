import { useMemo } from 'preact/hooks';
import { distinctNames } from '../../../../reports/names.js';
import { language } from '../../../platform/i18n.js';
import type { NamedPupil, OpenClass } from '../../../play/classes/open.js';
import { lookName } from '../../../ui/look-name.js';

export interface ShownPupil extends NamedPupil {
  /** The name, with the look after it where two pupils share one. */
  readonly label: string;
}

export function usePupils({ pupils }: OpenClass): readonly ShownPupil[] {
  return useMemo(() => {
    const labels = distinctNames(pupils, lookName);
    return pupils.map((pupil, i) => ({ ...pupil, label: labels[i] ?? pupil.name }));
  }, [pupils, language.value]);
}
