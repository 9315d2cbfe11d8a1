// The requests that carry a player's finished tries and slips, and what their answers change.
import type { ClassAnswer } from '../../../protocol/class-requests.js';
import { CLASS_LIMITS } from '../../../protocol/class.js';
import { askClass } from '../classes/api.js';
import {
  inbox,
  isSameCard,
  outbox,
  slipbox,
  tryName,
  type Unsent,
  type UnsentSlips,
} from './stored.js';

const OLDEST = CLASS_LIMITS.days * 86_400_000;

/** One request that waits. */
export interface Letter {
  readonly name: string;
  readonly class: string;
  /** Sends it, and takes it off its list once the server has answered. */
  readonly post: (pass: string) => Promise<void>;
  /** Takes it off its list, since the server will never take it. */
  readonly drop: () => void;
}

/** Results come first, since the pupil sees whether those have arrived. */
export function lettersOf(player: string): Letter[] {
  return [
    ...outbox.of(player).map((unsent) => resultLetter(player, unsent)),
    ...slipbox.of(player).map((slips) => slipsLetter(player, slips)),
  ];
}

function resultLetter(player: string, unsent: Unsent): Letter {
  const { homework, index, hints, duration, calls, trace } = unsent;
  const told = { homework, index, hints, duration, calls, trace, age: ageOf(unsent.endedAt) };
  return {
    name: `${player} ${tryName(unsent)}`,
    class: unsent.class,
    post: async (pass) =>
      settle(player, unsent, await askClass('result', { pass, ...told }, 'result')),
    drop: () => settle(player, unsent, null),
  };
}

function slipsLetter(player: string, slips: UnsentSlips): Letter {
  const calls = slips.calls.map(({ at, ...call }) => ({ ...call, age: ageOf(at) }));
  const told = {
    homework: slips.homework,
    index: slips.index,
    hints: slips.hints.map(ageOf),
    calls,
  };
  // If the pupil has slipped again meanwhile, that is still to be sent.
  const isSent = (one: UnsentSlips): boolean => JSON.stringify(one) === JSON.stringify(slips);
  const drop = (): void => slipbox.change(player, (all) => all.filter((one) => !isSent(one)));
  return {
    name: `${player} ${tryName(slips)} slips`,
    class: slips.class,
    post: (pass) => askClass('slips', { pass, ...told }, 'noted').then(drop),
    drop,
  };
}

/** The clock may have been set since. */
function ageOf(moment: number): number {
  return Math.min(Math.max(0, Date.now() - moment), OLDEST);
}

/** The inbox hears first, so that the card is never to do again in between. */
function settle(player: string, unsent: Unsent, answer: ClassAnswer<'result'> | null): void {
  const { index } = unsent;
  inbox.change(player, (all) =>
    all.map((work) => {
      if (work.class !== unsent.class || work.id !== unsent.homework) return work;
      return answer
        ? { ...work, done: work.done.map((old, i) => (i === index ? answer : old)) }
        : { ...work, refused: [...(work.refused ?? []), index] };
    }),
  );
  outbox.change(player, (all) => all.filter((one) => !isSameCard(one, unsent)));
}
