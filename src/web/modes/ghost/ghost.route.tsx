import type { JSX } from 'preact';
import { builtInDeck } from '../../../cards/built-in.js';
import type { RouteProps } from '../../platform/navigation.js';
import { dailyOf, type Daily } from '../../play/solo/daily.js';
import { parseGhost, type Ghost } from '../../play/solo/ghost-link.js';
import { Loaded } from '../../play/solo/loaded.js';
import { soloWords } from '../../play/solo/words.js';
import { Trouble } from '../../ui/page.js';
import { GhostRace } from './ghost-screen.js';

/** `#/ghost/CODE` races the run that the code holds. */
export default function GhostRoute({ path: code }: RouteProps): JSX.Element {
  const ghost = parseGhost(code);
  if (typeof ghost === 'string') return <Trouble message={soloWords.value.ghost.faults[ghost]} />;
  return (
    <Loaded load={() => recognise(ghost)}>{(known) => <GhostRace {...known} code={code} />}</Loaded>
  );
}

/** A link does not say where its card is from, but a built-in or daily one is known by its pattern. */
async function recognise(ghost: Ghost): Promise<{ ghost: Ghost; daily: Daily | undefined }> {
  const [deck, daily] = await Promise.all([
    builtInDeck(ghost.set).catch(() => []),
    dailyOf(ghost).catch(() => undefined),
  ]);
  const builtIn = deck.find(({ pattern }) => pattern === ghost.card.pattern);
  return { ghost: { ...ghost, card: { ...ghost.card, ...builtIn } }, daily };
}
