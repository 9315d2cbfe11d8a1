// The requests of a class. Each is a POST to `api/class/NAME`, with `protocol` in its body too.
import type { Trace } from '../match/trace.js';
import type { Pattern } from '../rules/pattern.js';
import type {
  ClassView,
  Homework,
  Inbox,
  Pupil,
  ReplayedResult,
  Result,
  Slips,
  Try,
} from './class.js';
import type { Created } from './http.js';

export const CLASS_PATH = 'api/class';

/** The most results in one `export` or `restore`. */
export const RESULTS_AT_ONCE = 50;

interface Teacher {
  /** 64 hexadecimal digits, derived from the key one way (K2). The server keeps their hash. */
  readonly proof: string;
}

interface Holder {
  readonly pass: string;
}

type NewPupil = Pick<Pupil, 'number' | 'look'> & Partial<Pick<Pupil, 'handicap'>> & Holder;

/** Made whole or not at all, and only on the `version` that it names. */
export interface ClassEdit {
  readonly version: number;
  readonly list: string;
  /** Their numbers are above `lastPupil`. */
  readonly add?: readonly NewPupil[];
  readonly erase?: readonly number[];
  /** Each replaces a pupil's pass. */
  readonly passes?: readonly (Pick<Pupil, 'number'> & Holder)[];
  /** Replaces the key. */
  readonly nextProof?: string;
}

type Nothing = Record<string, never>;
type Exchange<Request, Answer = Nothing> = { request: Request; answer: Answer };

/** Any of them may be sent again when its answer is lost, and does its work once. */
interface ClassExchanges {
  /** With `importing` the class takes only `restore`, until one says `done`. */
  create: Exchange<
    Teacher & { list: string; pupils: readonly NewPupil[]; importing?: boolean },
    { id: string }
  >;
  /** Also starts the class's days again (K8). */
  open: Exchange<Teacher, ClassView>;
  edit: Exchange<Teacher & ClassEdit>;
  erase: Exchange<Teacher>;
  /** With no `pupils` it is for the whole class. */
  assign: Exchange<
    Teacher &
      Pick<Homework, 'id' | 'topic' | 'set' | 'due' | 'cards'> & { pupils?: readonly number[] }
  >;
  withdraw: Exchange<Teacher & { id: string }>;
  /** One pupil's results, the oldest first. */
  record: Exchange<Teacher & { pupil: number }, { results: readonly Result[] }>;
  replay: Exchange<Teacher & { pupil: number } & Pick<Result, 'work' | 'index'>, { trace: Trace }>;
  /** All of it, with its cards, the oldest first, and the cards that the class has `met`. */
  homework: Exchange<Teacher, { homework: readonly Homework[]; met: readonly Pattern[] }>;
  /** A pupil's results in the order of their arrival. `next` is the `from` for the rest. */
  export: Exchange<
    Teacher & { pupil: number; from: number },
    { results: readonly ReplayedResult[]; next: number | null }
  >;
  /** At most `RESULTS_AT_ONCE` of each. Homework comes before its results. */
  restore: Exchange<
    Teacher & {
      homework?: readonly Homework[];
      results?: readonly (ReplayedResult & { pupil: number })[];
      done?: boolean;
    }
  >;
  /** Makes the class's party, or gives the teacher the host's seat in the one that is on. */
  party: Exchange<Teacher, Created>;

  inbox: Exchange<Holder, Inbox>;
  /** They join the card's result, whichever arrives first, but for those made after its end. */
  slips: Exchange<Holder & Slips, { noted: true }>;
  /** Gives the result that stands, which is that of the card's first finished try (K5). */
  result: Exchange<Holder & Try, Pick<Result, 'result' | 'late'>>;
}

export type ClassRequestName = keyof ClassExchanges;
export type ClassRequest<Name extends ClassRequestName> = ClassExchanges[Name]['request'];
export type ClassAnswer<Name extends ClassRequestName> = ClassExchanges[Name]['answer'];
