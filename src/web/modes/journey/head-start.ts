import type { ChapterName } from '../../../cards/journey.js';
import { solutionOf, type Match } from '../../../match/match.js';
import { centred, formatLayout, parseLayout } from '../../../rules/layout.js';
import { isDealtToChild } from '../../play/solo/child.js';

/** The Kumi laid for a Child on each of the first chapter's cards. The first is the tutorial. */
const LAID = [0, 4, 3, 2, 1];

/** Part of the solution that the card outlines, in the middle of the cloth, in layout notation. */
export function headStart(match: Match, chapter: ChapterName, stop: number): string {
  const count = chapter === 'first-steps' && isDealtToChild(match) ? LAID[stop] : 0;
  if (!count || match.ending) return '';
  return formatLayout(centred(parseLayout(solutionOf(match), match.set)).slice(0, count));
}
