import {
  bestCall,
  callsOf,
  phaseClock,
  racersOf,
  standingOf,
  voidRound,
  wonRound,
  type Match,
  type Turn,
} from './match.js';
import { race } from './race.ruleset.js';
import { atOnce, DURATIONS } from './timing.js';
import type { Ruling, Ruleset } from './ruleset.js';

/** One device goes round. Each player sees the card in turn, and the lowest right time takes it. */
export const turns: Ruleset = {
  ...race,

  overrule(match, command, now) {
    if (command.type === 'pass') return pass(match);
    if (command.type !== 'turn' || command.round !== match.round.number) return null;
    if (match.phase !== 'racing') return null;
    const { seat, revealTime } = turnOf(match);
    if (command.seat !== seat) return 'not-allowed';
    if (revealTime !== null) return [];
    const time = phaseClock(match, now) + DURATIONS.countdown;
    return match.paused ? 'paused' : [{ type: 'began-turn', seat, revealTime: time }];
  },

  turnWait(match, { seat }) {
    const turn = turnOf(match);
    const faceDown = match.phase === 'turning' || turn.revealTime === null;
    return faceDown && seat === turn.seat ? 0 : null;
  },

  revealTime(match, seat) {
    const turn = match.round.turns.find((other) => other.seat === seat);
    // The turner plays first, and sees the card when the round's own countdown ends.
    return turn?.revealTime ?? (seat === match.turner ? 0 : Infinity);
  },

  skipWait: () => null,

  duringRound(match) {
    const next = nextPlayer(match);
    const { seat } = turnOf(match);
    if (standingOf(match, seat) === 'racing') return null;
    if (next === null) {
      const best = bestCall(match);
      return atOnce(() => (best ? wonRound(best.seat) : voidRound(match, 'all-aside')));
    }
    // A wrong caller keeps the device until they have seen why (J11).
    const call = callsOf(match, seat).at(-1);
    if (call && call.verdict !== 'correct' && !call.forgiven) return null;
    return atOnce(() => ({ type: 'passed', seat: next }));
  },
};

/** Who holds the device, or will when the next card is turned. */
export function turnOf(match: Match): Turn {
  if (match.phase !== 'racing') return { seat: match.turner, revealTime: 0 };
  return match.round.turns.at(-1) ?? { seat: match.turner, revealTime: 0 };
}

/** Who plays this card after the one who holds the device, if anyone. */
export function nextPlayer(match: Match): number | null {
  const holder = turnOf(match).seat;
  const waiting = racersOf(match).filter(({ seat }) => seat !== holder);
  return (waiting.find(({ seat }) => seat > holder) ?? waiting[0])?.seat ?? null;
}

/**
 * Passes the device on. Between rounds it clears the last result instead, so that the others can
 * look away before the next card shows.
 */
function pass(match: Match): Ruling {
  if (match.paused) return 'paused';
  if (match.phase === 'turning') return match.result ? [{ type: 'cleared' }] : [];
  const next = nextPlayer(match);
  const done = match.phase === 'racing' && standingOf(match, turnOf(match).seat) !== 'racing';
  return done && next !== null ? [{ type: 'passed', seat: next }] : 'too-early';
}
