import type { Card } from '../cards/card.js';
import type { SetName } from '../rules/kumi.js';
import { BOT_SKILLS, effortOf, type Bot } from './bot.js';
import { BOT_LEVELS } from './setup.js';
import { sum } from './sum.js';

/** The least and the most that a rival's pace can be, in seconds on a medium card. */
export const PACE_LIMITS = { min: 3, max: 300 } as const;

/** What one round says of a player's pace. It is stored, so its fields only grow. */
export interface Lap {
  /** Scaled to a medium card: the player's time if they built it, or else the winner's. */
  readonly seconds: number;
  readonly built: boolean;
  readonly won: boolean;
}

/** Laps beyond these are forgotten, and each counts this much less than the one after it. */
const MOST_LAPS = 30;
const FADE = 0.93;

/** The scale of the logistic curve that the logarithm of a player's time is taken to follow. */
const SCALE = 0.22;

/** Before any lap, a player is taken to need about this long, give or take a factor of three. */
const USUAL_SECONDS = 30;
const USUAL_SPREAD = Math.log(3);

/** The player should take this share of the cards. */
const FAIR_SHARE = 0.6;

/** A rival this much slower than the player gives about that share, with its slips. */
const HEAD_START = 1.07;

/** How strongly results move the pace. They make up for what times miss, such as wrong calls. */
const PULL = 1.5;

/**
 * The laps, the latest last, with one more round that somebody won. `time` is in milliseconds: the
 * player's if they called right, or else the winner's.
 */
export function withLap(
  laps: readonly Lap[],
  card: Card,
  set: SetName,
  { time, built, won }: { time: number; built: boolean; won: boolean },
): Lap[] {
  const seconds = Math.round(time / effortOf(card, set) / 100) / 10;
  return [...laps, { seconds, built, won }].slice(-MOST_LAPS);
}

/**
 * The rival for a player's next match. Its level is the nearest by speed, and gives it a face and
 * its slips. With no lap to go by, it is the snail.
 */
export function rivalFor(laps: readonly Lap[]): Bot {
  const weighed = laps
    .filter(({ seconds }) => seconds > 0 && Number.isFinite(seconds))
    .map((lap, i, all) => ({ ...lap, weight: FADE ** (all.length - 1 - i) }));
  if (weighed.length === 0) return { bot: 'snail' };

  // Six imagined rounds at the fair share keep one lucky match from counting for much.
  const shortfall =
    sum(weighed.map(({ won, weight }) => weight * (FAIR_SHARE - Number(won)))) /
    (6 + sum(weighed.map(({ weight }) => weight)));
  const wanted = likelyMedian(weighed) * HEAD_START * Math.exp(PULL * shortfall);
  // Bots hurry once a player is set aside, so such rounds alone must not make the rival faster.
  const least = laps.some(({ built }) => built) ? PACE_LIMITS.min : BOT_SKILLS.snail.seconds;
  const pace = Math.round(10 * Math.min(Math.max(wanted, least), PACE_LIMITS.max)) / 10;
  const gapTo = (level: Bot['bot']): number => Math.abs(Math.log(BOT_SKILLS[level].seconds / pace));
  return { bot: BOT_LEVELS.reduce((a, b) => (gapTo(b) < gapTo(a) ? b : a)), pace };
}

/**
 * The player's median seconds, as the mean of every guess weighed by how well it explains the laps.
 * A lost round says only that the player needed longer than the winner. Leaving those rounds out
 * would keep just the player's best times, and the rival would grow faster with every match.
 */
function likelyMedian(laps: readonly (Lap & { weight: number })[]): number {
  const guesses = Array.from({ length: 160 }, (_, i) => i * 0.04);
  const fits = guesses.map((guess) => {
    const ofLaps = laps.map(({ seconds, built, weight }) => {
      const z = (Math.log(seconds) - guess) / SCALE;
      const logOfLonger = -Math.log1p(Math.exp(z));
      return weight * (built ? z + 2 * logOfLonger : logOfLonger);
    });
    return sum(ofLaps) - ((guess - Math.log(USUAL_SECONDS)) / USUAL_SPREAD) ** 2 / 2;
  });
  const best = Math.max(...fits);
  const odds = fits.map((fit) => Math.exp(fit - best));
  return Math.exp(sum(guesses.map((guess, i) => guess * (odds[i] ?? 0))) / sum(odds));
}
