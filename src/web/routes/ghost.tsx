import type { JSX } from 'preact';
import type { RouteProps } from '../app/router.js';
import { parseGhost } from '../solo/ghost-link.js';
import { GhostRace, withCardName } from '../solo/ghost-screen.js';
import { Loaded } from '../solo/loaded.js';
import { soloWords } from '../solo/words.js';
import { Trouble } from '../ui/page.js';

/** `#/ghost/CODE` races the run that the code holds. */
export default function GhostRoute({ path }: RouteProps): JSX.Element {
  // Messaging apps take in the punctuation that follows a link.
  const code = path.replace(/[.,;:!?)/]{1,3}$/, '');
  const ghost = parseGhost(code);
  if (typeof ghost === 'string') return <Trouble message={soloWords.value.ghost.faults[ghost]} />;
  return (
    <Loaded load={() => withCardName(ghost)}>
      {(named) => <GhostRace ghost={named} code={code} />}
    </Loaded>
  );
}
