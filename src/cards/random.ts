/** Gives numbers in [0, 1). Randomness always comes in as an argument, so that a run can repeat. */
export type Random = () => number;

/** The same text always gives the same numbers. Not for secrets. */
export function seededRandom(seed: string): Random {
  // FNV-1a folds the text into 32 bits; a Weyl sequence through MurmurHash3's finaliser follows.
  let state = 0x811c9dc5;
  for (let i = 0; i < seed.length; i++) state = Math.imul(state ^ seed.charCodeAt(i), 0x01000193);
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

/** 32 bits that find accidental damage to a text. Saves and links hold it, so it must never change. */
export function checksum(text: string): number {
  return seededRandom(text)() * 2 ** 32;
}

export function pick<T>(items: readonly T[], random: Random): T {
  const item = items[Math.floor(random() * items.length)];
  if (item === undefined) throw new RangeError('there is nothing to pick from');
  return item;
}

export function shuffle<T>(items: readonly T[], random: Random): T[] {
  const shuffled: T[] = [];
  for (const item of items) shuffled.splice(Math.floor(random() * (shuffled.length + 1)), 0, item);
  return shuffled;
}
