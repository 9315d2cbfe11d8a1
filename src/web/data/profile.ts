import { computed, signal, type ReadonlySignal } from '@preact/signals';
import { defaultLook, isLook, type Look } from '../../protocol/face.js';
import { slot } from '../platform/storage.js';

const stored = slot<Look>('profile', 1);
const kept = signal(stored.read());
stored.watch(() => (kept.value = stored.read()));

/** The player's face and colour. Until they choose, it is `null` and they wear their seat's. */
export const ownLook: ReadonlySignal<Look | null> = computed(() =>
  isLook(kept.value) ? kept.value : null,
);

/** How the player appears in the first seat, which is theirs whenever they play alone. */
export function soloLook(): Look {
  return ownLook.value ?? defaultLook(1);
}

export function chooseLook({ face, colour }: Look): void {
  kept.value = stored.update(() => ({ face, colour }));
}
