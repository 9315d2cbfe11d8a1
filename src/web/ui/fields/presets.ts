import type { Handicap } from '../../../match/setup.js';

/** The handicaps that one tap gives. */
export const PRESETS = {
  child: { face: '🐣', handicap: { outlines: true, forgive: true } },
  'grown-up': { face: '🙂', handicap: {} },
  expert: { face: '😎', handicap: { lock: 10 } },
} as const satisfies Record<string, { face: string; handicap: Handicap }>;

export type Preset = keyof typeof PRESETS;

export const PRESET_NAMES = Object.keys(PRESETS) as Preset[];

export function presetOf({ outlines, forgive, lock }: Handicap): Preset | undefined {
  return PRESET_NAMES.find((name) => {
    const preset: Handicap = PRESETS[name].handicap;
    return !preset.outlines === !outlines && !preset.forgive === !forgive && preset.lock === lock;
  });
}
