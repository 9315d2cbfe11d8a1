import { REFUSALS } from '../../src/match/command.js';
import { CLOSE_CODES } from '../../src/protocol/message.js';
import { MESSAGES } from '../../src/protocol/schema.js';
import { KINDS } from './server.js';

const PHASES = ['lobby', 'turning', 'countdown', 'racing', 'verdict', 'over'];

/** All that the protocol can say, by sort. */
const KNOWN = {
  'messages taken': Object.keys(MESSAGES),
  'messages sent': [
    ...['state', 'progress', 'counts', 'cloth', 'cloths', 'record', 'reaction', 'departure'],
    ...['seat-link', 'desk-link', 'tally', 'refused'],
  ],
  refusals: [
    ...REFUSALS,
    ...['name-blank', 'name-too-long', 'name-taken', 'room-locked', 'bad-message', 'too-fast'],
    ...['not-host', 'in-match', 'no-free-seat', 'no-such-player', 'lock-too-long'],
    ...['too-few-players', 'too-few-cards'],
  ],
  closings: Object.keys(CLOSE_CODES),
  phases: KINDS.flatMap((kind) => PHASES.map((phase) => `${kind} ${phase}`)),
  'void rounds': ['all-aside', 'disconnected', 'skipped', 'restart'],
  endings: ['rival-gone', 'host', 'too-long'],
  states: ['paused', 'vacant', 'waiting', 'stand-in', 'unsaved round', 'tie', 'faces'],
};

/** What the runs have reached. */
export class Coverage {
  #seen = Object.fromEntries(Object.keys(KNOWN).map((sort) => [sort, new Set()]));

  note({ event, type, payload, took, refusal, reason }) {
    const seen = this.#seen;
    if (event === 'asked') (took ? seen['messages taken'] : seen.refusals).add(refusal ?? type);
    if (event === 'closed') seen.closings.add(reason);
    if (event !== 'heard') return;
    seen['messages sent'].add(type);
    if (type !== 'state') return;
    const { room, view, party } = payload;
    const kind = party ? 'party' : room.quick ? 'strangers' : 'friends';
    seen.phases.add(`${kind} ${view?.phase ?? 'lobby'}`);
    seen['void rounds'].add(view?.result?.reason);
    seen.endings.add(room.ending?.reason);
    if (view?.paused) seen.states.add(party?.vacant ? 'vacant' : 'paused');
    if (view?.waiting) seen.states.add('waiting');
    if (room.host !== room.owner) seen.states.add('stand-in');
    if (room.unsavedRound !== null) seen.states.add('unsaved round');
    if (party?.board?.leaders?.[1]?.rank === 1) seen.states.add('tie');
    if (party?.tally.finished) seen.states.add('faces');
  }

  /** By sort, leaving out the sorts that were reached whole. */
  get missed() {
    const lists = Object.entries(KNOWN).map(([sort, all]) => [
      sort,
      all.filter((item) => !this.#seen[sort].has(item)),
    ]);
    return Object.fromEntries(lists.filter(([, items]) => items.length > 0));
  }
}
