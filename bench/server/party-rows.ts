import { percentile } from '../figures.js';
import { SEATS } from './group.js';
import { kumiParty, PLAYERS } from './kumi-party.js';
import { kumiRoom } from './kumi-room.js';
import { Load } from './load.js';
import { printSample, type Finding } from './report.js';
import { startKumi } from './subject.js';

/** A party's round takes 36 s, and its cost is not even through it: the sample holds two. */
const TWO_ROUNDS = 72 / 20;

/** Parties of 100, and then as many players in rooms of four. */
export async function* measureParties(
  parties: number,
  seconds: number,
  profile?: string,
): AsyncGenerator<Finding> {
  const rooms = (parties * PLAYERS) / SEATS;
  const run = async (
    name: string,
    open: typeof kumiRoom,
    count: number,
    length: number,
  ): Promise<[Load, number]> => {
    const load = new Load(await startKumi(4 * rooms, profile), open);
    await load.growTo(count);
    const { cost } = printSample(name, await load.sample(length));
    await load.stop();
    load.checkUndisturbed();
    return [load, cost];
  };

  const [{ tally }, cost] = await run('Parties', kumiParty, parties, TWO_ROUNDS * seconds);
  const most = Math.max(0, ...tally.roundBytes) / 1000;
  yield {
    what: 'Sent to one player of a party in a round, as JSON',
    measured: `at most ${most.toFixed(1)} kB, in ${tally.roundBytes.length / PLAYERS} rounds`,
    target: 'at most 60 kB',
    met: most > 0 && most <= 60,
  };
  yield delay("From the first player's getting the card to the last's", tally.spreads, 100);
  yield delay('From a call to its answer in a party', tally.answers, 100);
  yield delay('From a move to the big screen', tally.sightings, 300);

  const [, inRooms] = await run('Server', kumiRoom, rooms, seconds);
  yield {
    what: `CPU per move in ${parties} parties of ${PLAYERS}`,
    measured: `${cost.toFixed(0)} µs, against ${inRooms.toFixed(0)} in ${rooms} rooms of four`,
    target: 'no more than in rooms of four',
    met: cost <= inRooms,
  };
}

function delay(what: string, delays: readonly number[], limit: number): Finding {
  const [median, p99] = [percentile(delays, 50), percentile(delays, 99)];
  return {
    what,
    measured: `p99 ${p99.toFixed(1)} ms, median ${median.toFixed(1)}, of ${delays.length}`,
    target: `p99 under ${limit} ms`,
    met: p99 < limit,
  };
}
