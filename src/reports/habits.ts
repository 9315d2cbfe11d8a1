import type { SetName } from '../rules/kumi.js';
import { parseLayout } from '../rules/layout.js';
import {
  hiddenCount,
  mirror,
  outlineOf,
  patternFrom,
  spotsOf,
  spotsShownBy,
  turnsOf,
  type Pattern,
  type Spot,
} from '../rules/pattern.js';
import type { Attempt, ReportPlayer } from '../protocol/report.js';
import { counts, shareOf } from './attempts.js';
import type { Played } from './played.js';

/** What happens on one card, however often, may be a slip or that card's doing. */
const MIN_CARDS = 2;
/** Swapping two colours changes their mixes too. With more pairs than that, it is a muddle. */
const MAX_PAIRS = 2;

type Colour = Spot['colour'];
type Case =
  | { readonly habit: 'mirror' | 'hidden-stack' }
  | { readonly habit: 'colours'; readonly colours: readonly [Colour, Colour] };

/** A wrong call's layout, and the card that it was made on, with its index among the cards. */
interface Example {
  readonly index: number;
  readonly pattern: Pattern;
  readonly set: SetName;
  readonly layout: string;
}

/** What a player's wrong calls have in common, on how many cards, and the latest such call. */
export type Habit = Case & { readonly cards: number; readonly example: Example };

/** Those seen on at least two different cards, the commonest first. `cards` has the oldest first. */
export function habitsOf(cards: readonly Played[]): Habit[] {
  const seen = new Map<string, { found: Case; on: Set<Pattern>; example: Example }>();
  for (const [index, played] of cards.entries()) {
    const { card, set, wrongCalls } = played;
    for (const call of counts(played) ? wrongCalls : []) {
      const example = { index, pattern: card.pattern, set, layout: call.layout };
      for (const found of casesIn(call, card.pattern, set)) {
        const key = JSON.stringify(found);
        const on = (seen.get(key)?.on ?? new Set<Pattern>()).add(card.pattern);
        seen.set(key, { found, on, example });
      }
    }
  }
  return [...seen.values()]
    .map(({ found, on, example }) => ({ ...found, cards: on.size, example }))
    .filter((habit) => habit.cards >= MIN_CARDS)
    .sort((a, b) => b.cards - a.cards);
}

/**
 * How many of their cards a player did not build, if that is most of them. Someone who never dares
 * to call has no habits, and may need help most of all.
 */
export function strugglesOf({ attempts }: ReportPlayer): { missed: number; there: number } | null {
  const { built, there } = shareOf(attempts);
  const missed = there - built;
  return missed >= MIN_CARDS && missed > built ? { missed, there } : null;
}

/** The card at the turn that lines up with the mistake, or that faces it as in a mirror. */
export function cardBeside({ habit, example }: Habit): Pattern {
  const shown = patternFrom(spotsShownBy(parseLayout(example.layout, example.set)));
  const wanted = habit === 'mirror' ? mirror(shown) : shown;
  const turns = turnsOf(example.pattern);
  return (
    turns.find((turned) => turned === wanted) ??
    turns.find((turned) => outlineOf(turned) === outlineOf(wanted)) ??
    example.pattern
  );
}

function casesIn(call: Attempt['wrongCalls'][number], card: Pattern, set: SetName): Case[] {
  if (call.verdict === 'mirrored') return [{ habit: 'mirror' }];
  if (call.verdict === 'overstacked') return [];
  const layout = parseLayout(call.layout, set);
  if (layout.length === 0) return [];
  const shown = patternFrom(spotsShownBy(layout));
  if (call.verdict === 'wrong-colours') {
    return confusedColours(card, shown).map((colours) => ({ habit: 'colours', colours }));
  }
  // The Kumi that should lie on its own colour was left over, or was put down beside the picture.
  const missed = hiddenCount(card) > hiddenCount(shown, layout.length);
  return missed && holdsMost(shown, card) ? [{ habit: 'hidden-stack' }] : [];
}

/** Whether all of the card but a Kumi's worth is there, at some turn and place. */
function holdsMost(shown: Pattern, card: Pattern): boolean {
  const wanted = spotsOf(card);
  return turnsOf(shown).some((turned) => {
    const fits = new Map<string, number>();
    for (const spot of spotsOf(turned)) {
      for (const { x, y } of wanted.filter(({ colour }) => colour === spot.colour)) {
        const shift = `${spot.x - x} ${spot.y - y}`;
        fits.set(shift, (fits.get(shift) ?? 0) + 1);
      }
    }
    return Math.max(0, ...fits.values()) >= wanted.length - 2;
  });
}

/** The colours that stand in for one another, at the turn with the fewest cells wrong. */
function confusedColours(card: Pattern, shown: Pattern): [Colour, Colour][] {
  const wanted = spotsOf(card);
  const [fewest = []] = turnsOf(shown)
    .filter((turned) => outlineOf(turned) === outlineOf(card))
    .map((turned) =>
      spotsOf(turned).flatMap(({ colour }, i): [Colour, Colour][] => {
        const right = wanted[i]?.colour ?? colour;
        return right === colour ? [] : [right < colour ? [right, colour] : [colour, right]];
      }),
    )
    .sort((a, b) => a.length - b.length);
  const pairs = [...new Map(fewest.map((pair) => [pair.join(), pair])).values()];
  return pairs.length <= MAX_PAIRS ? pairs : [];
}
