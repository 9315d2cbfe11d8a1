/** Steady time in milliseconds. Tests bring their own. */
export interface Clock {
  now(): number;
  /** Gives a function that cancels the timer. */
  after(wait: number, ring: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Math.round(performance.now()),
  after(wait, ring) {
    const timer = setTimeout(ring, wait);
    return () => clearTimeout(timer);
  },
};
