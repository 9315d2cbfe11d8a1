import type { RoomView } from '../../../../protocol/room.js';
import type { RemoteTable } from '../../../play/room/remote-table.js';
import type { Visit } from '../../../play/room/visit.js';

export interface RoomProps {
  visit: Visit;
  room: RoomView;
}

export interface PlayerProps extends RoomProps {
  player: RoomView['players'][number];
}

export interface MatchProps extends RoomProps {
  table: RemoteTable;
}
