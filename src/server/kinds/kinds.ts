import type { Kinds, RoomKind, Scene } from '../room/kind.js';
import { Friends } from './friends/friends.js';
import type { ClassRecords } from './party/handlers.js';
import { Party } from './party/party.js';
import { Strangers, type OnOffer } from './strangers/strangers.js';

/** Every kind of room, and how a stored roster says which it is. */
export function roomKinds(onOffer: OnOffer, records: ClassRecords): Kinds {
  const friends = (scene: Scene): RoomKind => new Friends(scene);
  const party = (scene: Scene): RoomKind => new Party(scene, records);
  const strangers = (scene: Scene): RoomKind => new Strangers(scene, onOffer);
  return (roster) => (roster.party ? party : roster.quick ? strangers : friends);
}
