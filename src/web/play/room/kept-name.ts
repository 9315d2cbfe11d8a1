import { slot } from '../../platform/storage.js';

/** The name last typed in a room of four. One that is typed in a party stays in that party. */
export interface KeptName {
  readonly name: string;
  /** Its player has pressed Leave since, so someone else may have this browser now. */
  readonly hasLeft: boolean;
}

/** Format 1 is the name alone. */
export const keptName = slot<KeptName>('room-name', 2, {
  1: (name: string): KeptName => ({ name, hasLeft: false }),
});

/** The name to join with, unasked. After a Leave it is only offered, in the name form. */
export function nameToJoinWith(): string | undefined {
  const kept = keptName.read();
  return kept?.hasLeft ? undefined : kept?.name;
}

export function noteLeaving(): void {
  const kept = keptName.read();
  if (kept) keptName.write({ ...kept, hasLeft: true });
}
