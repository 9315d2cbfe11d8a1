import type { PartyView } from '../../../../protocol/party.js';
import type { RemoteTable } from '../../../play/room/remote-table.js';
import type { RoomProps } from '../parts/props.js';
import type { Keeping } from './keeping.js';

export interface PartyProps extends RoomProps {
  party: PartyView & { readonly at: number };
  /** `null` in the lobby. */
  table: RemoteTable | null;
  keeping: Keeping;
}

export interface PlayProps extends PartyProps {
  table: RemoteTable;
}
