import type { StoredCard, StoredDeck } from '../../data/decks/shapes.js';
import type { Painting } from './painting.js';

// What the workshop keeps in the browser. A change to one of these needs a new format.

/** `kumi.drafts`, format 1, is a list of these, newest first. */
export interface StoredDraft {
  readonly id: string;
  readonly deck: Omit<StoredDeck, 'cards'>;
  readonly original: StoredCard | null;
  readonly name: string;
  readonly way: 'lay' | 'paint';
  readonly layout: string;
  readonly painting: Painting;
  readonly carried: string;
  readonly begun: boolean;
}

/** `kumi.bin`, format 2, is a list of these, oldest first. */
export type StoredDeletion =
  | { readonly kind: 'deck' | 'card'; readonly deck: StoredDeck; readonly place: number }
  | {
      readonly kind: 'update';
      readonly deck: StoredDeck;
      readonly added: readonly { id: string }[];
    }
  | { readonly kind: 'draft'; readonly draft: StoredDraft };
