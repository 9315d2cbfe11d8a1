import { expect, test } from 'vitest';
import { defaultLook, FACES, isLook } from './face.js';

test('every face is one emoji of its own, and none is a bot’s', () => {
  const faces = Object.values(FACES);
  expect(new Set([...faces, '🐌', '🐰', '🦊', '🦅']).size).toBe(faces.length + 4);
  for (const face of faces) expect(face).toMatch(/^\p{Emoji_Presentation}$/u);
});

test('a hundred seats have a hundred looks', () => {
  const looks = Array.from({ length: 100 }, (_, i) => defaultLook(i + 1));
  expect(new Set(looks.map(({ face, colour }) => face + colour)).size).toBe(100);
  expect(looks.every(isLook)).toBe(true);
});

test.each([null, 'panda', { face: 'fox', colour: 'mint' }, { face: 'toString', colour: 'mint' }])(
  '%j is no look',
  (value) => expect(isLook(value)).toBe(false),
);
