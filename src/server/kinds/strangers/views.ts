import type { QuickView, RoomView } from '../../../protocol/room.js';
import { watchersIn, type Connection } from '../../room/connections.js';
import type { Scene } from '../../room/kind.js';
import { holderOf } from '../../room/roster.js';
import { departureView, endingView, playersView } from '../../room/views.js';

/** Everyone sees the same, with no host. No seat has a name to show (Q2). */
export function roomViews(scene: Scene, quick: QuickView): (to: Connection) => RoomView {
  const { roster, watch } = scene.state;
  const players = playersView(scene);
  const watchers = watchersIn(roster, scene.connections);
  const unseated = watchers.filter(({ ticket }) => ticket.hash !== null).length;
  return ({ ticket }) => ({
    code: ticket.hash === null ? null : scene.code,
    watch,
    you: holderOf(roster, ticket.hash)?.seat ?? null,
    host: null,
    owner: null,
    settings: roster.settings,
    deck: null,
    players,
    watchers: watchers.length,
    unseated,
    departed: roster.departed.map((departure) => departureView(departure)),
    ending: endingView(roster.ending),
    removed: [],
    unsavedRound: roster.unsavedRound,
    quick,
  });
}
