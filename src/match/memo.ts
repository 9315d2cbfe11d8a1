/** Works a value out once for each object, which must never change. */
export function memo<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}

interface Seated {
  readonly seat: number;
}

/** Searching a list this short costs less than its index would. */
const SHORT = 8;

const indexOf = memo((list: readonly Seated[]) => {
  const index = new Map<number | null, Seated[]>();
  for (const item of list) index.set(item.seat, [...(index.get(item.seat) ?? []), item]);
  return index;
});

/** One seat's items, in order. Asking for each of a party's seats costs one pass, not a hundred. */
export function ofSeat<T extends Seated>(list: readonly T[], seat: number | null): readonly T[] {
  if (list.length <= SHORT) return list.filter((item) => item.seat === seat);
  return (indexOf(list).get(seat) ?? []) as T[];
}
