import type { Level } from '../../../cards/card.js';
import type { SetName } from '../../../rules/kumi.js';
import type { Pattern } from '../../../rules/pattern.js';

// Drafts, the bin and progress files hold these too. A change needs a new format of each.

export interface StoredCard {
  readonly id: string;
  readonly name: string | null;
  readonly pattern: Pattern;
  readonly level: Level | null;
}

/** `kumi.deck.ID`, format 2, is one of these or `null`. */
export interface StoredDeck {
  readonly id: string;
  readonly title: string;
  readonly set: SetName;
  readonly cards: readonly StoredCard[];
}
