import { scoreboardOf } from '../../src/match/party-score.js';
import { promise } from './broken.js';
import { Points } from './points.js';
import { Results } from './results.js';
import { Seats } from './seats.js';
import { Secrets } from './secrets.js';

/** Reads what each step has put in the world's journal, and throws at a broken promise. */
export class Ledger {
  #world;
  #coverage;
  #savesChecked = 0;

  constructor(world, kind, coverage) {
    [this.#world, this.#coverage] = [world, coverage];
    this.seats = new Seats(kind, world.people[0].hash);
    this.results = new Results(this.seats);
    this.points = new Points(this.seats);
    this.secrets = new Secrets(this.seats, world);
  }

  async check() {
    const { server, journal } = this.#world;
    const [error] = server.errors;
    promise(!error, 'the room threw', () => error.stack);
    const entries = journal.splice(0);
    for (const entry of entries) this.#read(entry);
    this.#checkRecords(entries);
    const { owner } = this.seats;
    if (!owner) return;
    const refusal = server.refusalOf({ hash: owner.hash, name: null });
    promise(!refusal, 'the owner cannot come back', () => refusal);
    if (!this.points.hasCards || server.saves === this.#savesChecked) return;
    this.#savesChecked = server.saves;
    const report = await server.report(owner.hash);
    promise(report, 'the owner cannot have the report');
    if (report) this.points.checkReport(report);
    if (report && server.isUp) this.points.checkPlaces(report, scoreboardOf(server.match));
  }

  #read(entry) {
    const { event, took, at } = entry;
    this.#coverage.note(entry);
    this.points.passTime(at);
    if (event !== 'heard') this.secrets.release();
    if (event === 'asked' && !took) return;
    // A win is credited before the tallies that come with it are checked.
    for (const part of [this.results, this.seats, this.points, this.secrets]) part[event]?.(entry);
  }

  /** Whoever asks for the records gets one for each round that was announced. */
  #checkRecords(entries) {
    const request = entries.find(({ event, type }) => event === 'asked' && type === 'records');
    if (!request?.took) return;
    const sent = entries
      .filter(({ type }) => type === 'record')
      .map(({ payload }) => payload.round);
    const missing = this.results.ended.find((round) => !sent.includes(round));
    promise(missing === undefined, "a round's record was lost", () => `round ${missing}`);
  }
}
