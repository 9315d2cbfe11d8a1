import { msg } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { builtInDeck } from '../../../cards/built-in.js';
import { say } from '../../platform/i18n.js';
import type { RouteProps } from '../../platform/navigation.js';
import { dailyOf, type Daily } from '../../play/solo/daily.js';
import { parseGhost, type Ghost } from '../../play/solo/ghost-link.js';
import { Loaded } from '../../play/solo/loaded.js';
import { Trouble } from '../../ui/screen.js';
import { GhostRace } from './ghost-screen.js';

const LINK_FAULTS = {
  damaged: msg`This challenge link was cut short or changed. Ask your friend to send it again.`,
  'too-long': msg`This link is too long to be a challenge. Ask your friend to send it again.`,
  newer: msg`This challenge comes from a newer version of the game. Update it, then try again.`,
};

/** `#/ghost/CODE` races the run that the code holds. */
export default function GhostRoute({ path: code }: RouteProps): JSX.Element {
  const ghost = parseGhost(code);
  if (typeof ghost === 'string') return <Trouble message={say(LINK_FAULTS[ghost])} />;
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
