import { grade } from '../../../cards/grade.js';
import { solve } from '../../../cards/solve.js';
import { CLOTH_SIZE, plus } from '../../../rules/cell.js';
import { shiftKumi } from '../../../rules/kumi.js';
import { formatLayout } from '../../../rules/layout.js';
import { sizeOf, spotsOf, type Pattern } from '../../../rules/pattern.js';
import { freshId } from '../../platform/fresh.js';
import { slot } from '../../platform/storage.js';
import type { StoredDraft } from './shapes.js';
import { putDeck, type Deck, type OwnCard } from '../../data/decks/store.js';
import { BLANK, paintingOf, type Painting } from './painting.js';
import { refresh } from '../../data/decks/use-stored.js';

export type EditMethod = 'lay' | 'paint';

/** A card in the editor. Each has an id of its own, so that two tabs never share one by chance. */
export interface Draft {
  readonly id: string;
  /** Enough to make the deck, should it not exist when the card is saved. */
  readonly deck: Omit<Deck, 'cards'>;
  /** The card that it changes, as it was when opened. */
  readonly original: OwnCard | null;
  readonly name: string;
  readonly way: EditMethod;
  readonly layout: string;
  readonly painting: Painting;
  /** The layout as it was when the method of editing last changed. */
  readonly carried: string;
  /** Whether it holds any work. */
  readonly begun: boolean;
}

/** Drafts that hold no work are kept only so that a reload finds the editor again. */
const KEPT_UNBEGUN = 5;
const stored = slot<readonly StoredDraft[]>('drafts', 1);

export function readDraft(id: string): Draft | undefined {
  return stored.read()?.find((draft) => draft.id === id);
}

/** Newest first. */
export function unfinishedDrafts(): Draft[] {
  return (stored.read() ?? []).filter(({ begun }) => begun);
}

export function writeDraft(draft: Draft): void {
  stored.update((before = []) => {
    const all = [draft, ...before.filter(({ id }) => id !== draft.id)];
    const stale = all.filter(({ begun }) => !begun).slice(KEPT_UNBEGUN);
    return all.filter((other) => !stale.includes(other));
  });
  refresh();
}

export function removeDraft(id: string): void {
  stored.update((before = []) => before.filter((draft) => draft.id !== id));
  refresh();
}

/**
 * Stores the draft of a new card, or of a change to one, in the middle of the cloth. A change that
 * was begun and left is taken up again, since a second draft would be saved as a second card.
 */
export function startDraft(
  { id, title, set }: Draft['deck'],
  original: OwnCard | null = null,
): Draft {
  const begun = unfinishedDrafts().find((draft) => changes(draft, id, original));
  if (begun) return begun;
  const { width, height } = original ? sizeOf(original.pattern) : { width: 0, height: 0 };
  const by = { x: Math.floor((CLOTH_SIZE - width) / 2), y: Math.floor((CLOTH_SIZE - height) / 2) };
  const [solution = []] = original ? solve(original.pattern, set) : [];
  const layout = formatLayout(solution.map((kumi) => shiftKumi(kumi, by)));
  const draft: Draft = {
    id: freshId(),
    deck: { id, title, set },
    original,
    name: original?.name ?? '',
    way: original && !layout ? 'paint' : 'lay',
    layout,
    painting: original
      ? paintingOf(spotsOf(original.pattern).map((spot) => ({ ...spot, ...plus(spot, by) })))
      : BLANK,
    carried: layout,
    begun: false,
  };
  writeDraft(draft);
  return draft;
}

/**
 * Puts the card in its deck, and ends the draft. If another tab has changed or deleted the original
 * meanwhile, this one is added as a new card, so that neither piece of work is lost.
 */
export function saveDraft({ id, deck, original, name }: Draft, pattern: Pattern): OwnCard {
  const level = grade(pattern, deck.set)?.level ?? null;
  // The card takes the draft's id, so that saving one draft twice makes one card.
  const card = { id, name: name.trim() || null, pattern, level };
  putDeck({ ...deck, cards: [card] }, (now) => {
    const place = now.cards.findIndex((other) => other.id === id || other.id === original?.id);
    return {
      ...now,
      cards:
        place < 0 ? [...now.cards, card] : now.cards.map((old, i) => (i === place ? card : old)),
    };
  });
  // Back could lead to an untouched draft of the old card, and saving that would bring it back.
  const isStale = (draft: Draft): boolean => !draft.begun && changes(draft, deck.id, original);
  stored.update((before = []) => before.filter((draft) => draft.id !== id && !isStale(draft)));
  refresh();
  return card;
}

function changes(draft: Draft, deckId: string, card: OwnCard | null): boolean {
  return card !== null && draft.deck.id === deckId && draft.original?.id === card.id;
}
