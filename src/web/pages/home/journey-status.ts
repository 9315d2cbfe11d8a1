import { t } from '@lingui/core/macro';
import { journeyOf, loadChapters } from '../../data/progress/journey.js';
import type { Progress } from '../../data/progress/progress.js';
import { placeName } from '../../ui/journey-labels.js';

/** "Journey: Chains, card 3 of 8" */
export async function journeyStatus(progress: Progress): Promise<string> {
  const { here } = journeyOf(await loadChapters(), progress);
  return here ? t`Journey: ${{ place: placeName(here) }}` : t`Journey complete!`;
}
