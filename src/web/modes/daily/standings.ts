import type { Look } from '../../../protocol/face.js';
import { players, presentId } from '../../data/players/players.js';
import { dailyIn } from '../../data/progress/progress.js';
import type { Friend } from '../../data/progress/shapes.js';
import { readProgress } from '../../data/progress/store.js';
import { asPlayer } from '../../platform/owners.js';
import { playsAsChild } from '../../play/solo/child.js';
import type { Daily } from '../../play/solo/daily.js';
import { isSameTime } from '../../play/solo/friends.js';

/** Someone at today's table. */
export interface Standing {
  readonly key: string;
  readonly who: 'you' | 'device' | 'friend';
  readonly name: string;
  readonly look: Look | null;
  /** Absent while they have not built the card. */
  readonly result: { readonly time: number; readonly hinted: boolean } | undefined;
  /** Their time is not for showing: they are a Child, or the one who looks is. */
  readonly untimed: boolean;
  /** If the player has opened a link of theirs. */
  readonly friend: Friend | undefined;
}

/** H5: the device's players, and the friends whose links to the card with this id were opened. */
export function standingsAt({ name, day }: Daily, id: string): Standing[] {
  const friends = new Map(Object.entries(readProgress().swaps?.friends ?? {}));
  const untimed = playsAsChild();
  const here = players.value.map((player): Standing => {
    const progress = readProgress(player.id);
    const result = dailyIn(progress, name, day);
    const keys = [...friends].flatMap(([key, { tries }]) => {
      // A link from before there were tags is known by its time.
      const isTheirs = key.startsWith('~') && isSameTime(result?.time, tries[id]?.[1] ?? NaN);
      return isTheirs || progress.swaps?.tags[key] !== undefined ? key : [];
    });
    const [friend] = keys.map((key) => friends.get(key));
    for (const key of keys) friends.delete(key);
    const who = player.id === presentId.value ? 'you' : 'device';
    const isChild = asPlayer(player.id, playsAsChild);
    return { ...player, key: player.id, who, result, untimed: untimed || isChild, friend };
  });
  const away = [...friends].flatMap(([key, friend]): Standing[] => {
    const first = friend.tries[id];
    if (!first) return [];
    const result = { time: first[1], hinted: first[2] === 1 };
    return [{ key, who: 'friend', name: friend.name, look: friend.look, result, untimed, friend }];
  });
  const last = Number.MAX_SAFE_INTEGER;
  return [...here, ...away].sort((a, b) => (a.result?.time ?? last) - (b.result?.time ?? last));
}
