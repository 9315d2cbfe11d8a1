// Tries radii and pauses for a Kumi that turns by itself, and prints what each finger would land.
import { mock } from 'node:test';
import { SELF_TURN } from '../src/web/play/cloth/self-turn.js';
import { HASTY, shareLanded, WATCHING } from './aim.js';

mock.timers.enable({ apis: ['setTimeout'] });
Object.assign(globalThis, { requestAnimationFrame: (draw: () => void) => setTimeout(draw, 8) });

const { radius, pause } = SELF_TURN;
const TUNINGS = [
  { radius: 0, pause },
  ...[0.3, radius, 0.4].map((other) => ({ radius: other, pause })),
  ...[0, 100, 200].map((other) => ({ radius, pause: other })),
];

console.log('| Radius | Pause | Watching: standing | lying | Hasty: standing | lying |');
console.log('| --- | --- | --- | --- | --- | --- |');
for (const tuning of TUNINGS) {
  Object.assign(SELF_TURN, tuning);
  const shares = [WATCHING, HASTY].flatMap((finger) =>
    [true, false].map((standing) =>
      shareLanded(finger, standing, (ms) => mock.timers.tick(ms), 10_000),
    ),
  );
  const cells = shares.map((share) => `${(100 * share).toFixed(1)}%`);
  console.log(`| ${tuning.radius} | ${tuning.pause} ms | ${cells.join(' | ')} |`);
}
