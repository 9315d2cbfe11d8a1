import type { RoomView } from '../../../protocol/room.js';
import { removalOf, removedIn } from '../../room/bars.js';
import { watchersIn, type Connection } from '../../room/connections.js';
import type { Scene } from '../../room/kind.js';
import { holderOf } from '../../room/roster.js';
import { deckView, departureView, endingView, playersView } from '../../room/views.js';

/**
 * Everyone sees every seat. Only the host is told who was removed, and the watch link gets neither
 * the code nor a removed player's name.
 */
export function roomViews(scene: Scene, host: number | null): (to: Connection) => RoomView {
  const { roster, watch } = scene.state;
  const [players, deck] = [playersView(scene), deckView(scene)];
  const watchers = watchersIn(roster, scene.connections);
  const unseated = watchers.filter(({ ticket }) => ticket.hash !== null).length;
  return ({ ticket }) => {
    const you = holderOf(roster, ticket.hash)?.seat ?? null;
    const isWatchLink = ticket.hash === null;
    // Every field is written out, since in Node 20 a spread with added fields is slow: it makes a
    // new hidden class each time.
    return {
      code: isWatchLink ? null : scene.code,
      watch,
      you,
      host,
      owner: roster.host,
      settings: roster.settings,
      deck,
      players,
      watchers: watchers.length,
      unseated,
      departed: roster.departed.map((departure) => departureView(departure, isWatchLink)),
      ending: endingView(roster.ending, isWatchLink),
      removed: you !== null && you === host ? removedIn(roster).map(removalOf) : [],
      unsavedRound: roster.unsavedRound,
    };
  };
}
