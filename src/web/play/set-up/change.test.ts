import { expect, test } from 'vitest';
import { CARD_IDEAS, CARD_KINDS, LEVELS } from '../../../cards/card.js';
import { settled } from '../../../cards/deal.js';
import { SET_NAMES } from '../../../rules/kumi.js';
import { inFold, toRung } from './change.js';

const EVERY_CHOICE = SET_NAMES.flatMap((set) =>
  [...LEVELS, 'mixed'].flatMap((level) =>
    [null, ...CARD_KINDS].flatMap((kind) =>
      [null, ...CARD_IDEAS].map((idea) => ({ set, level, kind, idea })),
    ),
  ),
);

test('whatever was chosen, a press on a rung deals that rung', () => {
  for (const before of EVERY_CHOICE) {
    for (const rung of [...LEVELS, 'expert'] as const) {
      const { level, kind } = settled({ ...before, ...toRung(before, rung) });
      expect(kind === 'expert' ? kind : level).toBe(rung);
    }
  }
});

test('whatever was chosen, a press in the fold deals what it says', () => {
  const changes = [
    ...SET_NAMES.map((set) => ({ set })),
    ...CARD_IDEAS.map((idea) => ({ idea })),
    ...[{ kind: 'mystery' }, { kind: 'memory' }, { level: 'mixed' }],
  ];
  for (const before of EVERY_CHOICE) {
    for (const change of changes)
      expect(settled({ ...before, ...inFold(before, change) })).toMatchObject(change);
  }
});

test('a rung keeps the variant, and an idea that it has cards for', () => {
  const before = { set: 'classic', level: 'hard', kind: 'memory', idea: 'chains' } as const;
  expect(toRung(before, 'medium')).toEqual({ level: 'medium' });
  expect(toRung(before, 'easy')).toEqual({ level: 'easy', idea: null });
});
