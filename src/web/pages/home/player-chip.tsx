import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { players, present } from '../../data/players/players.js';
import { navigate } from '../../platform/navigation.js';
import { Button } from '../../ui/button.js';
import { Face } from '../../ui/face.js';
import { Icon } from '../../ui/icon.js';
import { onDemand } from '../../ui/on-demand.js';
import './player-chip.css';

const DOWN = 'M7 10l5 5 5-5';

/** The names of the looks are too many to load before a first card. */
const Name = onDemand(
  async () => (await import('./player-name.js')).PlayerName,
  () => <bdi>{present.value.name}</bdi>,
);

/** Who is playing, and the way to the others. Someone who plays alone sees only their face. */
export function PlayerChip(): JSX.Element {
  const { name, look } = present.value;
  return (
    <Button class="player-chip" onClick={() => navigate('players')}>
      <Face of={look} />
      {(name || players.value.length > 1) && <Name />}
      <span class="unseen">{t`Who’s playing?`}</span>
      <Icon icon={DOWN} />
    </Button>
  );
}
