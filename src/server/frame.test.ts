import { Room } from '@colyseus/sdk';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readMove } from './frame.js';

/** The bytes that the page's client library sends for a message. */
function frameOf(type, payload) {
  let frame;
  const room = new Room('kumi');
  room.connection = { isOpen: true, send: (bytes) => (frame = Buffer.from(bytes)) };
  room.send(type, payload);
  return frame;
}

const moves = fc.record(
  { round: fc.nat(255), layout: fc.string({ maxLength: 100, size: 'max' }) },
  { noNullPrototype: true },
);

test('every usual move from the client library is read as it was sent', () => {
  fc.assert(
    fc.property(moves, (move) => {
      expect(readMove(frameOf('move', move))).toEqual({ type: 'move', ...move });
    }),
  );
});

test('a move that is cut short, or runs on, is not read', () => {
  fc.assert(
    fc.property(moves, (move) => {
      const frame = frameOf('move', move);
      for (let end = 0; end < frame.length; end++) {
        expect(readMove(frame.subarray(0, end))).toBeNull();
      }
      expect(readMove(Buffer.concat([frame, Buffer.from('x')]))).toBeNull();
    }),
  );
});

test.each([
  ['call', { round: 1, layout: '' }],
  ['move', { layout: '', round: 1 }],
  ['move', { round: 256, layout: '' }],
  ['move', { round: -1, layout: '' }],
  ['move', { round: 1.5, layout: '' }],
  ['move', { round: null, layout: '' }],
  ['move', { round: 1, layout: 7 }],
  ['move', { round: 1, layout: [] }],
  ['move', { round: 1, layout: 'x'.repeat(101) }],
  ['move', { round: 1, layout: '', more: 1 }],
])('%s %j is left to the schema', (type, payload) => {
  expect(readMove(frameOf(type, payload))).toBeNull();
});
