import { expect, test } from 'vitest';
import { IDEAS } from '../../../cards/ideas.js';
import { lessonCards } from '../../../cards/lessons.js';
import { judge } from '../../../rules/judge.js';
import { parseLayout } from '../../../rules/layout.js';
import { PLANS } from './plans.js';

/** The cards that the words describe, and the cells that they call wrong. */
const DESCRIBED = {
  mixing: ['.MM./CVVC/.YY./.YY.', '.MM./CVVC/.YY./.YY.', 'b2 c2'],
  chains: ['.CC./.MM./.CC./YOOY', '.CC./.MM./.CC./YOOY', 'a4 e4'],
  hidden: ['MM.MM/.YYY./CC.CC', 'MM.MM/.YYY./CC.CC', 'e2'],
  rings: ['...C/YG.C/OVMM', '...C/YG.C/OVMM', 'b2'],
  mirrors: ['C.MM/CYY./.YYC/MM.C', 'C.MM/CYY./.YYC/MM.C', null],
  mystery: ['M??M/M..M/CGGC', '.CC./.MM./YGGY/.??.', 'b1 c1 b4 c4'],
  'two-tone': ['.CC./.YY./MMMM/CYYC', '.CC./.YY./MMMM/CYYC', 'a4 b4'],
  memory: ['OMMO/Y..Y/C..C/C..C', 'OMMO/Y..Y/C..C/C..C', 'a1 d1 a2 d2 a3 d3 a4 d4'],
  expert: ['MGVY/.GM./.VY.', 'MGVY/.GM./.VY.', 'c1 b3'],
};

test.each(IDEAS)(
  'the lesson %s speaks of its own cards, and the judge agrees with it',
  async (idea) => {
    const { set, cards } = await lessonCards(idea);
    const { ask, mistake } = PLANS[idea];
    const [asked, mistaken] = [cards[ask.card - 1], cards[mistake.card - 1]];
    const { verdict, cells } = judge(mistaken.pattern, parseLayout(mistake.layout, set));
    expect(verdict).toBe(mistake.verdict);
    expect([
      ...[asked, mistaken].map(({ face, pattern }) => face ?? pattern),
      verdict === 'mirrored' ? null : cells.join(' '),
    ]).toEqual(DESCRIBED[idea]);
  },
);
