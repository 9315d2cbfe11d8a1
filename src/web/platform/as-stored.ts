/**
 * For a slot that holds a working type as it is. It gives `Live` while that has exactly the fields
 * of `Stored`, and otherwise fails the type check with those that differ. Plain assignment would
 * let a renamed optional field through, and saves would lose it in silence.
 */
export type AsStored<Live, Stored> = [Fields<Live>, Fields<Stored>] extends [
  Fields<Stored>,
  Fields<Live>,
]
  ? Live
  : {
      readonly notStored: Exclude<Fields<Live>, Fields<Stored>>;
      readonly onlyStored: Exclude<Fields<Stored>, Fields<Live>>;
    };

/** Every value within a type, with its path, as in `.seats[].pace?: number`. */
type Fields<T, Path extends string = ''> = T extends string | number | boolean | null
  ? `${Path}: ${Spelt<T>}`
  : T extends readonly (infer Item)[]
    ? Fields<Item, `${Path}[]`>
    : T extends object
      ? { [K in KeyOf<T>]: Fields<T[K], `${Path}.${Spelt<K>}${Optional<T[K]>}`> }[KeyOf<T>]
      : never;

type KeyOf<T> = keyof T & (string | number);

type Optional<T> = undefined extends T ? '?' : '';

/** A branded string, such as a pattern, is stored as any other. */
type Spelt<T extends string | number | boolean | null> = string extends T
  ? 'string'
  : T extends object
    ? 'string'
    : number extends T
      ? 'number'
      : `${T}`;
