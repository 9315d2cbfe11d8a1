import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Card } from '../../../cards/card.js';
import type { Idea } from '../../../cards/ideas.js';
import { chapterCards, drillCards } from '../../../cards/journey.js';
import { seededRandom } from '../../../cards/random.js';
import { freshId } from '../../platform/fresh.js';
import { say } from '../../platform/i18n.js';
import { navigate } from '../../platform/navigation.js';
import { seenLately } from '../../play/local/seen.js';
import { Loaded } from '../../play/solo/loaded.js';
import { DEAD_ENDS, Trouble } from '../../ui/screen.js';
import { CardScreen } from './card-screen.js';

/** A chapter has 16 cards with those of its race, so that one digit names each. */
const RADIX = 16;

interface DrillProps {
  idea: Idea;
  /** The drill's cards, a digit each, so that a reload keeps them. Without it, they are chosen. */
  picks: string | undefined;
  /** From 1. */
  number: number;
}

async function poolOf(idea: Idea): Promise<Card[]> {
  const { cards, race } = await chapterCards(idea);
  return [...cards, ...race];
}

async function begin(idea: Idea): Promise<void> {
  const pool = (await poolOf(idea)).map(({ pattern }) => pattern);
  const cards = await drillCards(idea, seenLately(), seededRandom(freshId()));
  const picks = cards.map(({ pattern }) => pool.indexOf(pattern).toString(RADIX)).join('');
  navigate(`journey/drill/${idea}/${picks}/1`, true);
}

/** A few cards in a row that need one idea. */
export function Drill({ idea, picks, number }: DrillProps): JSX.Element {
  if (!picks) return <Loaded load={() => begin(idea)}>{() => <></>}</Loaded>;
  const out = { label: t`Back to your progress`, route: 'progress' };
  const route = `journey/drill/${idea}/${picks}/${number + 1}`;
  const next = number < picks.length ? { label: t`Next card`, route } : out;
  return (
    <Loaded load={() => poolOf(idea)}>
      {(pool) => {
        const cards = Array.from(picks).flatMap((digit) => pool[parseInt(digit, RADIX)] ?? []);
        const card = cards[number - 1];
        if (!card || cards.length < picks.length || cards.length > pool.length) {
          return <Trouble message={say(DEAD_ENDS.link)} />;
        }
        const place = { chapter: { name: idea, cards }, stop: number - 1 };
        return <CardScreen {...{ place, card, next, out }} />;
      }}
    </Loaded>
  );
}
