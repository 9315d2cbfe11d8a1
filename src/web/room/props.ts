import type { RoomView } from '../../protocol/room.js';
import type { RemoteTable } from './remote-table.js';
import type { Visit } from './visit.js';

export interface RoomProps {
  visit: Visit;
  room: RoomView;
}

export interface MatchProps extends RoomProps {
  table: RemoteTable;
}
