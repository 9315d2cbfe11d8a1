import { journeyText } from '../../../text/journey/index.js';
import type { Language } from '../../../text/language.js';
import { journeyOf, loadChapters, placeName } from '../../data/progress/journey.js';
import type { Progress } from '../../data/progress/progress.js';

/** "Journey: Chains, card 3 of 8" */
export async function journeyStatus(progress: Progress, language: Language): Promise<string> {
  const [chapters, { default: t }] = await Promise.all([loadChapters(), journeyText[language]()]);
  const { here } = journeyOf(chapters, progress);
  return here ? t.status(placeName(here, t)) : t.complete;
}
