// Classes on a test server, in the page's own formats: a browser can open `link` and `passLink`.
import { randomInt, randomUUID } from 'node:crypto';
import { builtInDeck } from '../../src/cards/built-in.js';
import type { Card } from '../../src/cards/card.js';
import { ideasOf, type Idea } from '../../src/cards/ideas.js';
import { CHAPTERS, chapterCards } from '../../src/cards/journey.js';
import { seededRandom, shuffle, type Random } from '../../src/cards/random.js';
import { solve } from '../../src/cards/solve.js';
import type { Step } from '../../src/match/trace.js';
import type { Homework, ReplayedResult, Try } from '../../src/protocol/class.js';
import {
  CLASS_PATH,
  RESULTS_AT_ONCE,
  type ClassAnswer,
  type ClassRequest,
  type ClassRequestName,
} from '../../src/protocol/class-requests.js';
import { CODE_LETTERS } from '../../src/protocol/code.js';
import { defaultLook, type Look } from '../../src/protocol/face.js';
import { PASS_LENGTH } from '../../src/protocol/pass.js';
import { judge } from '../../src/rules/judge.js';
import type { SetName } from '../../src/rules/kumi.js';
import { formatLayout, parseLayout } from '../../src/rules/layout.js';
import { mirror, type Pattern } from '../../src/rules/pattern.js';
import { newKey, proofOf } from '../../src/web/play/classes/key.js';
import { encryptList } from '../../src/web/play/classes/list.js';
import { ask, post } from './client.js';

const DAY = 86_400_000;
const FIRST_NAMES =
  'Amara Ben Chloé Dev Elif Finn Grace Haruto Inès Jonas Kofi Lena Mateo Noor Oskar Priya Quinn Rosa Sami Tilda Umar Vera Wen Ximena Yusuf Zoë さくら Arlo'.split(
    ' ',
  );
const LESSONS = ['mixing', 'chains', 'hidden', 'mirrors', 'rings'] as const;

export interface TestPupil {
  readonly number: number;
  readonly name: string;
  readonly pass: string;
  readonly look: Look;
}

export interface TestClass {
  readonly url: string;
  readonly id: string;
  readonly key: string;
  readonly proof: string;
  /** The key's whole link. */
  readonly link: string;
  readonly title: string;
  readonly pupils: readonly TestPupil[];
}

export type TestHomework = Pick<Homework, 'id' | 'set' | 'cards'>;

/** `mirrored` calls the mirror image and then builds the card. `given-up` lays four Kumi. */
export type Way = 'right' | 'wrong-then-right' | 'mirrored' | 'given-up';

export function askClass<Name extends ClassRequestName>(
  url: string,
  name: Name,
  body: ClassRequest<Name>,
): Promise<ClassAnswer<Name>> {
  return ask(url, `${CLASS_PATH}/${name}`, body);
}

/** Why a request was refused, or `null` if it was not. */
export async function classRefusal(
  url: string,
  name: string,
  body: object,
): Promise<string | null> {
  const response = await post(url, `${CLASS_PATH}/${name}`, body);
  const { reason } = (await response.json()) as { reason: string };
  return response.ok ? null : reason;
}

export function newPass(): string {
  const letter = (): string => CODE_LETTERS.charAt(randomInt(CODE_LETTERS.length));
  return Array.from({ length: PASS_LENGTH }, letter).join('');
}

export function passLink({ url }: TestClass, { pass }: TestPupil): string {
  return `${url}#/pass/${pass}`;
}

/** Of these names, or of so many made-up ones. */
export async function makeClass(
  url: string,
  names: readonly string[] | number = 3,
  { title = 'Class 4B', importing = false } = {},
): Promise<TestClass> {
  const listed =
    typeof names === 'number' ? Array.from({ length: names }, (_, i) => nameOf(i)) : names;
  const pupils = listed.map((name, i) => ({ number: i + 1, name, pass: newPass() }));
  const key = newKey();
  const proof = proofOf(key);
  const { id } = await askClass(url, 'create', {
    proof,
    list: encryptList({ title, pupils }, key),
    pupils: pupils.map(({ number, pass }) => ({ number, pass, look: defaultLook(number) })),
    importing,
  });
  const looking = pupils.map((pupil) => ({ ...pupil, look: defaultLook(pupil.number) }));
  return { url, id, key, proof, link: `${url}#/key/${key}`, title, pupils: looking };
}

function nameOf(index: number): string {
  const round = Math.floor(index / FIRST_NAMES.length);
  const initial = round > 0 ? ` ${'BKMT'.charAt(round - 1)}.` : '';
  return `${FIRST_NAMES[index % FIRST_NAMES.length] ?? ''}${initial}`;
}

/** Unless told otherwise: the first five Theme cards, for everyone, with no due date. */
export async function setHomework(
  { url, proof }: TestClass,
  given: Partial<Omit<ClassRequest<'assign'>, 'proof'>> = {},
): Promise<TestHomework> {
  const { id = randomUUID(), set = 'classic' } = given;
  const cards = given.cards ?? (await builtInDeck(set)).slice(0, 5);
  const topic = { kind: 'level', level: 'easy' } as const;
  await askClass(url, 'assign', { proof, topic, due: null, ...given, id, set, cards });
  return { id, set, cards };
}

/** A finished try, as a pupil's device would tell it. */
export function tryAt(homework: TestHomework, index: number, way: Way = 'right'): Try {
  const card = homework.cards[index];
  if (!card) throw new RangeError(`the homework has no card ${index}`);
  const { calls, trace, duration } = play(card, homework.set, way, 4_000);
  return {
    homework: homework.id,
    index,
    calls,
    trace,
    duration,
    hints: 0,
    age: 0,
  };
}

export function sendTry(
  { url }: TestClass,
  { pass }: Pick<TestPupil, 'pass'>,
  homework: TestHomework,
  index: number,
  way: Way = 'right',
  more: Partial<Try> = {},
): Promise<ClassAnswer<'result'>> {
  return askClass(url, 'result', { pass, ...tryAt(homework, index, way), ...more });
}

/** So many hints, and these calls, all of one age. Unless told: a hint and a wrong call, just now. */
export function sendSlips(
  { url }: TestClass,
  { pass }: Pick<TestPupil, 'pass'>,
  homework: TestHomework,
  index: number,
  {
    hints = 1,
    calls = tryAt(homework, index, 'wrong-then-right').calls.slice(0, -1),
    age = 0,
  } = {},
): Promise<ClassAnswer<'slips'>> {
  const slips = {
    hints: Array<number>(hints).fill(age),
    calls: calls.map((call) => ({ ...call, age })),
  };
  return askClass(url, 'slips', { pass, homework: homework.id, index, ...slips });
}

const solutions = new Map<string, string[]>();

function kumiOf(pattern: Pattern, set: SetName): string[] {
  const key = `${set} ${pattern}`;
  const words = solutions.get(key) ?? formatLayout(solve(pattern, set)[0] ?? []).split(' ');
  solutions.set(key, words);
  return words;
}

/** Lays a Kumi every `pace` milliseconds. A card that is its own mirror image is built at once. */
function play(
  { pattern }: Card,
  set: SetName,
  way: Way,
  pace: number,
): Pick<Try, 'calls' | 'trace' | 'duration'> {
  const [trace, calls]: [Step[], Step[]] = [[], []];
  let time = 0;
  const lay = (words: string[], from = 1): string => {
    for (let down = from; down <= words.length; down++) {
      trace.push({ time: (time += pace), layout: words.slice(0, down).join(' ') });
    }
    return words.join(' ');
  };
  const call = (layout: string): number => calls.push({ time: (time += 500), layout });
  const right = kumiOf(pattern, set);
  if (way === 'given-up') lay(right.slice(0, 4));
  else if (way === 'wrong-then-right') {
    call(lay([...right.slice(0, -1), (right.at(-1) ?? '').replace(/:.*/, ':e6-f6')]));
    call(lay(right, right.length));
  } else {
    if (way === 'mirrored') call(lay(kumiOf(mirror(pattern), set)));
    call(lay(right));
  }
  return { calls, trace, duration: time };
}

interface Term {
  readonly pupils: number | readonly string[];
  /** Cards for each pupil, in homeworks and parties of five. */
  readonly cards: number;
  readonly weeks?: number;
  readonly seed?: string;
  readonly title?: string;
  /** When the term has got to. */
  readonly now?: number;
  /** Unless this is set, a few pupils leave cards undone, above all of the newest homework. */
  readonly isComplete?: boolean;
}

/** A class some weeks into its term. Pupils differ, each finds one idea hard, and all improve. */
export async function fillClass(url: string, term: Term): Promise<TestClass> {
  const { weeks = 6, seed = 'term', now = Date.now(), title } = term;
  const made = await makeClass(url, term.pupils, { title, importing: true });
  const { proof } = made;
  const random = seededRandom(seed);
  const numbers = made.pupils.map(({ number }) => number);
  const count = Math.ceil(term.cards / 5);
  const decks = await Promise.all(LESSONS.map(chapterCards));
  const works = Array.from({ length: count }, (_, i) => {
    const idea = LESSONS[i % LESSONS.length] ?? 'mixing';
    const { cards = [], race = [] } = decks[i % LESSONS.length] ?? {};
    const setAt = Math.round(now - 2 * DAY - ((count - 1 - i) / count) * weeks * 7 * DAY);
    const date = new Date(setAt + 5 * DAY).toISOString().slice(0, 10);
    const homework: Homework = {
      id: `work-${i}`,
      topic: { kind: 'lesson', idea },
      set: CHAPTERS[idea].set,
      setAt,
      due: { date, at: Date.parse(date) + DAY - 1 },
      cards: shuffle([...cards, ...race], random).slice(0, 5),
      pupils: numbers,
      forAll: true,
      withdrawn: false,
    };
    const ideas = homework.cards.map((card) => ideasOf(card, homework.set));
    return { homework, ideas, isParty: (count - i) % 4 === 0 };
  });
  const homework = works.filter(({ isParty }) => !isParty).map((work) => work.homework);
  for (const some of batches(homework)) await askClass(url, 'restore', { proof, homework: some });

  for (const pupil of numbers) {
    const skill = 0.55 + 0.4 * random();
    const hard = LESSONS[Math.floor(random() * (LESSONS.length + 2))];
    const results = works.flatMap(({ homework, ideas, isParty }, i) => {
      const stops = !term.isComplete && random() < (i === count - 1 ? 0.4 : 0.05);
      const done = Math.min(term.cards - 5 * i, stops ? Math.floor(random() * 4) : 5);
      const days = isParty ? 0 : random() < 0.08 ? 6.5 : 1.9 * random();
      const start = Math.round(Math.min(now - 3_600_000, homework.setAt + days * DAY));
      return ideas.slice(0, done).map((needs, index) => {
        const chance = skill + (0.2 * i) / count - (needs.some((one) => one === hard) ? 0.5 : 0.1);
        const way = wayOf(random() < chance, needs, random);
        const place = { from: isParty ? 'party' : 'homework', at: start + index * 90_000 } as const;
        return { ...resultOf(homework, index, way, place, random), ideas: needs, pupil };
      });
    });
    for (const some of batches(results)) await askClass(url, 'restore', { proof, results: some });
  }
  await askClass(url, 'restore', { proof, done: true });
  return made;
}

function wayOf(isAlone: boolean, ideas: readonly Idea[], random: Random): Way {
  if (isAlone) return 'right';
  if (random() < 0.3) return 'given-up';
  return ideas.includes('mirrors') ? 'mirrored' : 'wrong-then-right';
}

function resultOf(
  { id, set, cards, due }: Homework,
  index: number,
  way: Way,
  { from, at }: Pick<ReplayedResult, 'from' | 'at'>,
  random: Random,
): Omit<ReplayedResult, 'ideas'> {
  const card = cards[index] as Card;
  const { calls, trace, duration } = play(card, set, way, Math.round(3_000 + 6_000 * random()));
  const wrongCalls = calls
    .slice(0, -1)
    .map((call) => ({
      ...call,
      verdict: judge(card.pattern, parseLayout(call.layout, set)).verdict,
    }))
    .filter(({ verdict }) => verdict !== 'correct');
  const isHomework = from === 'homework';
  const unbuilt = isHomework ? 'gave-up' : 'unfinished';
  return {
    from,
    work: id,
    index,
    at,
    set,
    card,
    result: way === 'given-up' ? unbuilt : 'correct',
    time: calls.at(-1)?.time ?? null,
    wrongCalls,
    hints: Number(isHomework && way !== 'right' && random() < 0.4),
    outlines: false,
    late: isHomework && due !== null && at > due.at,
    duration,
    cloth: trace.at(-1)?.layout ?? '',
    trace,
  };
}

function batches<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / RESULTS_AT_ONCE) }, (_, i) =>
    items.slice(i * RESULTS_AT_ONCE, (i + 1) * RESULTS_AT_ONCE),
  );
}
