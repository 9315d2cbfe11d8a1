import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { RoomProps } from '../parts/props.js';
import { isHost } from '../parts/wording.js';
import { BigScreen } from './big-screen.js';
import { HostView } from './host-view.js';
import { useSavedReport } from './saved-report.js';
import './party.css';
import { PlayerEnding, PlayerLobby } from './player-pages.js';
import { PlayerTable } from './player-table.js';
import { effortAfter, NO_EFFORT } from './praise.js';

/** A party, as this window's role sees it. */
export function PartyScreen({ visit, room }: RoomProps): JSX.Element | null {
  const [party, table] = [visit.party.value, visit.table.value];
  const savedReport = useSavedReport({ visit, room });
  const seen = useMemo(() => ({ effort: NO_EFFORT }), [table]);
  if (!party) return null;
  const props = { visit, room, party, table, savedReport };
  // A host who plays has the invitation to show, until the first card.
  if (party.role === 'screen' || (party.role === 'player' && isHost(room) && !table)) {
    return <BigScreen {...props} />;
  }
  if (party.role === 'desk') return <HostView {...props} />;
  if (!table) return <PlayerLobby {...props} />;
  const view = table.view.value;
  seen.effort = effortAfter(seen.effort, view, visit.ownCall.pending.value !== undefined);
  if (view.phase === 'over') return <PlayerEnding {...props} table={table} effort={seen.effort} />;
  return <PlayerTable {...props} table={table} />;
}
