import { useMemo } from 'preact/hooks';
import type { Identity, RoomView } from '../../../../protocol/room.js';
import { useClassNames } from '../../../reports/class-names.js';
import type { RoomProps } from '../parts/props.js';

/** The room with its pupils' real names, for what only the host sees. */
export function useNamedRoom({ visit, room }: RoomProps): RoomView {
  const { id, pupils = [] } = room.class ?? {};
  const numbers = pupils.map(({ number }) => number);
  const names = useClassNames(id, numbers, visit.connection.online);
  return useMemo(() => {
    if (names.size === 0) return room;
    const bySeat = new Map(pupils.map(({ seat, number }) => [seat, names.get(number)]));
    const named = <T extends Identity>(people: readonly T[]): T[] =>
      people.map((one) => ({ ...one, name: bySeat.get(one.seat) ?? null }));
    const { players, departed, removed } = room;
    return { ...room, players: named(players), departed: named(departed), removed: named(removed) };
  }, [room, names]);
}
