import type { JSX } from 'preact';
import { present } from '../../data/players/players.js';
import { playerName } from '../../ui/player-name.js';

export function PlayerName(): JSX.Element {
  return <bdi>{playerName(present.value)}</bdi>;
}
