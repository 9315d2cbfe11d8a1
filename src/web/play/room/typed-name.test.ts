import { expect, test, vi } from 'vitest';
import { Visit } from './visit.js';

vi.mock('../local/rounds.js', () => ({}));
const line = vi.hoisted(() => ({ hear: null, sent: [] }));
vi.mock('./connection.js', () => ({
  Connection: class {
    constructor(_dial, hear) {
      line.hear = hear;
    }
    send = (message) => line.sent.push(message);
  },
}));

test('a name that is typed as a party hides names waits, and goes when they are shown again', () => {
  const visit = new Visit({ watch: 'token' });
  const see = (names, fresh = false) => {
    const room = { settings: { names }, you: 1, players: [{ seat: 1, name: null }] };
    line.hear({ type: 'state', payload: { room, view: null } }, fresh);
  };
  see('typed', true);
  visit.rename('Ada');
  see('generated');
  line.hear({ type: 'refused', payload: { type: 'name', reason: 'not-allowed' } }, false);
  see('generated', true);
  expect(line.sent).toHaveLength(1);
  expect(visit.notice.value).toBeNull();
  see('typed');
  expect(line.sent).toEqual(Array(2).fill({ type: 'name', name: 'Ada' }));
});
