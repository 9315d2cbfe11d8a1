// A card that is begun on one device and finished on another is one try (K4). The hints and wrong
// calls of the first therefore join its result, and it was not built alone (K7).
import { keptCalls, type Result } from '../../protocol/class.js';
import type { StoredSlips } from '../store/class-slips.js';

/** Slips that began after the try had ended are no part of it (K5). */
export function withSlips<Ended extends Result>(result: Ended, slips?: StoredSlips): Ended {
  return slips && slips.at <= result.at ? merged(result, slips) : result;
}

export function joinSlips(old: StoredSlips | undefined, told: StoredSlips): StoredSlips {
  return old ? { ...merged(old, told), at: Math.min(old.at, told.at) } : told;
}

/** A device tells its slips again and again, and then in its result. So nothing is added up. */
function merged<Had extends StoredSlips>(had: Had, more: StoredSlips): Had {
  const known = new Set(had.wrongCalls.map(({ layout }) => layout));
  const others = more.wrongCalls.filter(({ layout }) => !known.has(layout));
  const wrongCalls = keptCalls([...others, ...had.wrongCalls]);
  return { ...had, hints: Math.max(had.hints, more.hints), wrongCalls };
}
