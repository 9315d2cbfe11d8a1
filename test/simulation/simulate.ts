import fc from 'fast-check';
import { BrokenPromise, excuse } from './broken.js';
import { Coverage } from './coverage.js';
import { Ledger } from './ledger.js';
import { playOut } from './play.js';
import { KINDS, openStore, Server } from './server.js';
import { open, openings, steps } from './steps.js';
import { World } from './world.js';

const MOST_STEPS = 60;

const stories = fc.tuple(openings, fc.commands([steps], { maxCommands: MOST_STEPS, size: 'max' }));

/**
 * Plays one room for each seed, from `seed` on. Gives each promise that was broken, with the first
 * seed that breaks it and the shortest steps that still do. `tamper` may change the store first.
 */
export async function simulate({ seed, runs, tamper = (store) => store, onFailure = () => {} }) {
  const store = await openStore();
  const coverage = new Coverage();
  const failures = [];
  const reported = Object.fromEntries(KINDS.map((kind) => [kind, new Set()]));

  /** Gives the first promise that these steps break, or `null`. */
  async function play(opening, commands, seed) {
    const server = await Server.open(tamper(store), opening.kind, 'Ann', seed);
    const world = new World(server);
    const ledger = new Ledger(world, opening.kind, coverage);
    try {
      await open(world, ledger, opening);
      await fc.asyncModelRun(() => ({ model: { world, ledger }, real: null }), commands);
      await playOut(world, ledger);
      return null;
    } catch (error) {
      return error instanceof BrokenPromise ? error : new BrokenPromise(String(error), error.stack);
    } finally {
      server.crash();
      await server.settle();
    }
  }

  /** Gives a seed's first fault that is not yet reported, or `null`. */
  async function hunt(seed) {
    let fault, kind;
    const property = fc.asyncProperty(stories, async ([opening, commands]) => {
      kind ??= opening.kind;
      excuse(reported[kind]);
      const found = opening.kind === kind && (await play(opening, commands, seed));
      // While the steps are being shortened, it must stay the same fault.
      const isIt = found && !reported[kind].has(found.rule) && found.rule === (fault ?? found).rule;
      if (isIt) fault = found;
      return !isIt;
    });
    const { counterexample } = await fc.check(property, { seed, numRuns: 1, unbiased: true });
    if (!counterexample) return null;
    const [[opening, { commands }]] = counterexample;
    const taken = await shortest(
      commands.filter(({ hasRan }) => hasRan),
      async (fewer) => (await play(opening, fewer, seed))?.rule === fault.rule,
    );
    const { message } = (await play(opening, taken, seed)) ?? fault;
    reported[kind].add(fault.rule);
    return { seed, message, steps: [describe(opening), ...taken.map(String), 'they play on'] };
  }

  for (let next = seed; next < seed + runs; next++) {
    for (let failure; (failure = await hunt(next)); failures.push(failure)) onFailure(failure);
  }
  await store.close();
  return { failures, missed: coverage.missed };
}

/** Leaves out steps until the fault needs every one, where fast-check stops short of that. */
async function shortest(steps, isBroken) {
  for (const i of steps.keys()) {
    const fewer = steps.toSpliced(i, 1);
    if (await isBroken(fewer)) return shortest(fewer, isBroken);
  }
  return steps;
}

function describe({ kind, people, hasDeck, screens, settings }) {
  const company = [`${people} people`, ...screens].join(', ');
  return `Ann opens a room (${kind}) for ${company}, with ${JSON.stringify(settings)}${hasDeck ? ' and a deck of three' : ''}`;
}
