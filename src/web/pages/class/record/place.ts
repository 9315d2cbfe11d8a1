// Opening a pupil's panel is a new address, and so a new screen. These keep the teacher's place in
// a long list from one to the next.
import { useLayoutEffect } from 'preact/hooks';
import type { Idea } from '../../../../cards/ideas.js';
import { navigate } from '../../../platform/navigation.js';

/** The pupil last opened, and how far down the window their row was. */
let place: { readonly id: string; readonly pupil: number; top: number } | null = null;

function rowOf(pupil: number): HTMLElement | null {
  const row = document.querySelector<HTMLElement>(`[data-pupil][data-number="${pupil}"]`);
  // On a phone, the panel hides the list.
  return row?.offsetParent ? row : null;
}

/** One panel takes the place of another, so that one Back closes it. */
export function openPupil(id: string, pupil: number, idea?: Idea): void {
  place = { id, pupil, top: rowOf(pupil)?.getBoundingClientRect().top ?? 0 };
  const isOpen = location.hash.startsWith(`#/class/${id}/pupil/`);
  navigate(`class/${id}/pupil/${pupil}${idea ? `/${idea}` : ''}`, isOpen);
}

/** Puts that row back where it was. With no panel open, it also gets the focus. */
export function usePlace(id: string, isPanelOpen: boolean): void {
  useLayoutEffect(() => {
    const kept = place;
    const row = kept?.id === id ? rowOf(kept.pupil) : null;
    if (!kept || !row) return;
    row.closest('.page')?.scrollBy(0, row.getBoundingClientRect().top - kept.top);
    if (isPanelOpen) return () => (kept.top = row.getBoundingClientRect().top);
    row.querySelector('button')?.focus({ preventScroll: true });
    place = null;
    return;
  }, []);
}
