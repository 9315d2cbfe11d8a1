// The classes that this device can open. They are the device's, and no player's (H1).
import { signal } from '@preact/signals';
import { askToPersist } from '../../platform/persist.js';
import { slot } from '../../platform/storage.js';

export interface KeptClass {
  /** The server's, which names the class in this device's addresses. */
  readonly id: string;
  readonly key: string;
  /** A new key that has been sent, while it is not known whether the server took it. */
  readonly nextKey?: string | undefined;
  /** As it was when the class was last opened here. Pupils' names are never stored. */
  readonly title: string;
  /** The teacher has not yet said that the key is somewhere safe. */
  readonly isUnsaved?: boolean;
  /** The passes were replaced along with the key, and she has not yet looked at the new ones. */
  readonly hasNewPasses?: boolean;
}

/** `kumi.classes`, format 1. */
export const classesSlot = slot<readonly KeptClass[]>('classes', 1);

/** Raised by each change in this tab. `classesSlot.watch` tells of the other tabs'. */
export const classChanges = signal(0);

function update(change: (all: readonly KeptClass[]) => readonly KeptClass[]): void {
  classesSlot.update((all = []) => change(all));
  classChanges.value++;
}

export function keptClasses(): readonly KeptClass[] {
  return classesSlot.read() ?? [];
}

export function keptClass(id: string): KeptClass | undefined {
  return keptClasses().find((kept) => kept.id === id);
}

/** Adds a class, or changes these fields of one that is there. */
export function keepClass(kept: KeptClass): void {
  update((all) =>
    all.some(({ id }) => id === kept.id)
      ? all.map((other) => (other.id === kept.id ? { ...other, ...kept } : other))
      : [...all, kept],
  );
  askToPersist();
}

/** A class that has been forgotten meanwhile stays forgotten. */
export function amendClass(id: string, change: Partial<KeptClass>): void {
  update((all) => all.map((kept) => (kept.id === id ? { ...kept, ...change } : kept)));
}

export function forgetClass(id: string): void {
  update((all) => all.filter((kept) => kept.id !== id));
}
