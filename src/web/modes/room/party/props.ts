import type { PartyView } from '../../../../protocol/party.js';
import type { RemoteTable } from '../../../play/room/remote-table.js';
import type { RoomProps } from '../parts/props.js';
import type { SavedReport } from './saved-report.js';

export interface PartyProps extends RoomProps {
  party: PartyView & { readonly at: number };
  /** `null` in the lobby. */
  table: RemoteTable | null;
  savedReport: SavedReport;
}

export interface PlayProps extends PartyProps {
  table: RemoteTable;
}
