// Format 3 of `kumi.progress` holds its many records as rows without their fields' names. That
// saves a third of its size, which a device with several players needs.
import type { StoredProgress } from './shapes.js';

type Unpacked = StoredProgress['progress'];
type Row = Readonly<Record<string | number, unknown>>;

const COLUMNS = {
  timings: ['at', 'set', 'level', 'time'],
  cards: ['at', 'time', 'stars'],
  dailies: ['at', 'time', 'wrongCalls', 'hinted'],
};

export type Packed = Omit<Unpacked, keyof typeof COLUMNS> & Record<keyof typeof COLUMNS, object>;

export function pack(progress: Unpacked): Packed {
  return convert(progress, (record, names) => names.map((name) => record[name]));
}

export function unpack(packed: Packed): Unpacked {
  const named = (row: Row, names: string[]): object =>
    Object.fromEntries(names.map((name, i) => [name, row[i]]));
  return convert(packed, named) as Unpacked;
}

function convert(progress: Packed, change: (row: Row, names: string[]) => object): Packed {
  const changeAll = (part: keyof typeof COLUMNS): [string, object][] =>
    Object.entries(progress[part]).map(([key, row]) => [key, change(row as Row, COLUMNS[part])]);
  return {
    ...progress,
    timings: changeAll('timings').map(([, row]) => row),
    cards: Object.fromEntries(changeAll('cards')),
    dailies: Object.fromEntries(changeAll('dailies')),
  };
}
