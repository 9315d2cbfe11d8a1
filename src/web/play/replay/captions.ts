import type { Card } from '../../../cards/card.js';
import type { RoundResult } from '../../../match/match.js';
import type { Appearance } from '../../ui/face.js';

/** How the screen that opens a replay speaks of its seats and cards. */
export interface Captions {
  /** Safe to put inside a sentence. */
  readonly name: (seat: number) => string;
  readonly face: (seat: number) => Appearance;
  readonly outcome: (result: RoundResult) => string;
  readonly cardName: (card: Card) => string;
  readonly describeCard: (card: Card) => string;
}
