import type { FaceId, SeatColour } from '../../protocol/face.js';

// Format 2 of `kumi.match.ID`, `kumi.solo.MODE` and `kumi.dealer`, and 1 of `kumi.printed`. These
// are written out apart from the referee's types, and `AsStored` holds the two together. Add an
// optional field or a new name to both. Any other change needs a new format and an upgrade, and
// the same on the server if it is in the log.

type SetName = 'classic' | 'two-tone';
type Level = 'easy' | 'medium' | 'hard';
type Kind = 'expert' | 'mystery' | 'memory';
type RulesetName = 'race' | 'turns' | 'solo' | 'ghost' | 'sprint' | 'quick' | 'party';

interface Card {
  name: string | null;
  pattern: string;
  level: Level;
  ownNumber?: number;
  kind?: Kind;
  face?: string;
}

interface Handicap {
  outlines?: boolean;
  forgive?: boolean;
  lock?: 10 | 20 | 40;
}

interface Seat {
  seat: number;
  bot: 'snail' | 'rabbit' | 'fox' | 'falcon' | null;
  pace?: number;
  handicap: Handicap;
  team?: number;
}

interface Step {
  time: number;
  layout: string;
}

interface PartyRules {
  cards: number;
  timeLimit: number | null;
  autoTurn: boolean;
  scoring: 'race' | 'teams' | 'together';
}

interface Setup {
  way?: RulesetName;
  set: SetName;
  seats: Seat[];
  deck: Card[];
  cardsToWin: number;
  turner: number;
  firstRound: number;
  allowance: number;
  seed: string;
  waitForAll?: boolean;
  ghost?: { trace: Step[]; call: Step };
  party?: PartyRules;
}

interface Call extends Step {
  seat: number;
  verdict: 'overstacked' | 'incomplete' | 'correct' | 'mirrored' | 'wrong-colours' | 'wrong-shape';
  cells: string[];
  coveredWrong?: true;
  forgiven: boolean;
  hurried?: true;
}

type Outcome = (
  | { winner: number }
  | { winner: null; reason: 'all-aside' | 'disconnected' | 'skipped' | 'restart'; solution: string }
) & { attendance?: { seat: number; team?: number; gaveUp?: true }[] };

type Happening =
  | { type: 'started'; setup: Setup }
  | {
      type: 'turned' | 'gave-up' | 'removed' | 'left' | 'returned' | 'decided' | 'passed';
      seat: number;
    }
  | { type: 'revealed' | 'moved-on' | 'cleared' | 'resumed' }
  | { type: 'finished'; champion?: number }
  | { type: 'departed'; seat: number; removed: boolean }
  | { type: 'paused'; vacant?: true }
  | { type: 'adjusted'; party: PartyRules }
  | { type: 'handicapped'; seat: number; handicap: Handicap }
  | { type: 'acted'; seat?: number }
  | { type: 'joined'; setup: Seat }
  | { type: 'dealt'; card: Card }
  | { type: 'began-turn'; seat: number; revealTime: number }
  | { type: 'called'; call: Call }
  | { type: 'ended'; outcome: Outcome; discard?: true };

type Traces = Record<number, Step[]>;

interface Game<Notes> {
  log: (Happening & { at: number })[];
  traces: Traces;
  rounds: (Outcome & {
    round: number;
    card: Card;
    calls: Call[];
    duration: number;
    traces: Traces;
  })[];
  now: number;
  notes: Notes;
  written?: { id: string; date: number };
}

interface Source {
  set: SetName;
  level: Level | 'mixed';
  fresh?: boolean;
  kind?: Kind | null;
  idea?: 'mixing' | 'chains' | 'hidden' | 'rings' | 'mirrors' | null;
}

export type StoredMatch = Game<
  Source & {
    deck?: Card[];
    seats: Seat[];
    ownPace?: boolean;
    names?: Record<number, string>;
    looks?: Record<number, { face: FaceId; colour: SeatColour }>;
    players?: Record<number, string>;
    way?: RulesetName;
    waitForAll?: boolean;
  }
>;

export type StoredTry = Game<{
  begun: number | null;
  helped: boolean;
  hints?: number;
  seenBefore?: boolean;
  award: { stars: 0 | 1 | 2 | 3; best: boolean } | null;
}>;

export interface StoredPrintedDeck {
  set: SetName;
  title?: string | null;
  cards: (Card & { number: number })[];
}

export interface StoredDealer1 extends Source {
  deck: string | null;
  shuffled: boolean;
  scorers: number;
  names: Record<number, string>;
  points: number[];
  endless: boolean;
  seed: string;
  deal: { index: number; side: 'down' | 'countdown' | 'up'; step: number };
  hidden?: boolean;
}

export interface StoredDealer extends StoredDealer1 {
  lesson?: Source['idea'] | Kind | 'two-tone';
  own: { title: string; set: SetName; cards: Card[] } | null;
  pile: { set: SetName; cards: Card[]; seen: string[] } | null;
  deal: StoredDealer1['deal'] & {
    turned: number;
    hints: number;
    decided: boolean;
    clock: { before: number; since: number | null };
    left?: { hints: number; decided: boolean; time: number };
  };
}
