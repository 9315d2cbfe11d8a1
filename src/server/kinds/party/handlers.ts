import { settled } from '../../../cards/deal.js';
import { withSeen } from '../../../cards/order.js';
import { PARTY_LIMITS } from '../../../match/party.js';
import { leavesTime } from '../../../match/setup.js';
import type { RefusalReason } from '../../../protocol/message.js';
import { partySettings, PRESENTER } from '../../../protocol/party.js';
import type { Pattern } from '../../../rules/pattern.js';
import type { Ticket } from '../../room/connections.js';
import {
  begin,
  inform,
  inMatch,
  isRefusal,
  play,
  seenIn,
  type Draft,
  type Outcome,
} from '../../room/draft.js';
import {
  asHost,
  asMember,
  handicapHandlers,
  HOSTS_HANDLERS,
  PLAYERS_HANDLERS,
} from '../../room/handlers.js';
import type { Handler, Handlers, MessageOf } from '../../room/kind.js';
import { checkName } from '../../room/names.js';
import { amended, memberAt } from '../../room/roster.js';
import { unseat } from '../../room/seating.js';
import { choose, COMMON_SETTINGS, type SettingRules } from '../../room/settings.js';
import { dealLesson, dealParty } from './deck.js';
import { linkDevice, unlinkDevice } from './device.js';
import { pupilAt, pupilsIn, withPupil } from './pupils.js';
import { formerIn, isWorn, named, playersOf } from './roster.js';
import { reseatHost, setupOf, withFewerLeavers, withUnplaced } from './seating.js';
import { inTeams, withEvenTeams } from './teams.js';

const SETTINGS: SettingRules = {
  fixed: [...COMMON_SETTINGS.fixed, 'cards', 'scoring', 'rising', 'teams', 'hostPlays'],
  free: [...COMMON_SETTINGS.free, 'timeLimit', 'autoTurn', 'names'],
};

/** The device with the host's view runs the party, and has no say over who hosts it. */
function asOwner<Message>(handler: Handler<Message>): Handler<Message> {
  return asHost((draft, message, sender) =>
    sender.member ? handler(draft, message, sender) : { reason: 'not-allowed' },
  );
}

const lead = asHost<MessageOf<'turn' | 'skip'>>((draft, message) =>
  play(draft, { ...message, seat: draft.roster.host ?? PRESENTER, host: true }),
);

/** What a party asks of its class as it starts. */
export interface ClassRecords {
  /** The cards of its homework and its earlier parties, the latest last. */
  met(classId: string): Promise<readonly Pattern[]>;
  /** Counts a party of so many cards toward its limits, or says which of them it would pass. */
  book(classId: string, cards: number, network: string): Promise<RefusalReason | null>;
}

export function partyHandlers(records: ClassRecords): Handlers {
  const onStart = asHost((draft, _, { connection }) => start(draft, connection.ticket, records));
  return { ...HANDLERS, start: onStart, rematch: onStart };
}

/** `hand-over` has no handler: the report is its host's alone, so a party never changes hands. */
const HANDLERS: Handlers = {
  ...PLAYERS_HANDLERS,
  name: asMember((draft, { name }, { member: { seat, renamed } }) => {
    if (draft.roster.settings.names !== 'typed' || renamed) return { reason: 'not-allowed' };
    return rename(draft, seat, name, false);
  }),
  look: asMember((draft, { face, colour }, { member }) => {
    const { roster } = draft;
    if (pupilAt(roster, member.seat)) return { reason: 'not-allowed' };
    // A leaver is still in the report, or the host's lists, under that name.
    const others = [...roster.members, ...formerIn(roster)].filter((other) => other !== member);
    if (isWorn([...others, ...pupilsIn(roster)], { face, colour })) return { reason: 'name-taken' };
    const worn = amended(roster, member.seat, { look: { face, colour } });
    return { ...draft, roster: { ...worn, renames: (roster.renames ?? 0) + 1 } };
  }),

  ...HOSTS_HANDLERS,
  turn: lead,
  skip: lead,
  finish: asHost((draft) => play(draft, { type: 'finish' })),
  settings: asHost((draft, chosen, { member }) => chooseForParty(draft, chosen, !member)),
  'make-party': asHost((draft) => draft),
  ...handicapHandlers((draft, { seat, handicap }) => {
    const { roster } = draft;
    if (!memberAt(roster, seat)) return { reason: 'no-such-player' };
    const isNewLock = handicap.lock !== memberAt(roster, seat)?.handicap.lock;
    if (isNewLock && !leavesTime(handicap, partySettings(roster.settings).timeLimit))
      return { reason: 'lock-too-long' };
    const pupil = pupilAt(roster, seat);
    const remembered = pupil ? withPupil(roster, pupil, { handicap }) : roster;
    const changed = { ...draft, roster: amended(remembered, seat, { handicap }) };
    return inMatch(draft) ? inform(changed, { type: 'handicap', seat, handicap }) : changed;
  }),
  // The host names a player, who cannot change it back. `null` gives them their generated name.
  rename: asHost((draft, { seat, name }) => {
    const { roster } = draft;
    const people = [...roster.members, ...formerIn(roster)];
    if (!people.some((person) => person.seat === seat)) return { reason: 'no-such-player' };
    return rename(draft, seat, name, seat !== roster.host);
  }),
  team: asHost((draft, { seat, team }) => {
    const { roster } = draft;
    const { scoring, teams } = partySettings(roster.settings);
    if (inMatch(draft)) return { reason: 'in-match' };
    if (!memberAt(roster, seat)) return { reason: 'no-such-player' };
    if (scoring !== 'teams' || team > teams) return { reason: 'not-allowed' };
    return { ...draft, roster: { ...amended(roster, seat, { team }), teamsChosen: true } };
  }),
  remove: asHost((draft, { seat, keepOut }) => {
    if (seat === draft.roster.host) return { reason: 'not-allowed' };
    if (!memberAt(draft.roster, seat)) return { reason: 'no-such-player' };
    const why = keepOut === false ? 'freed' : 'removed';
    return withUnplaced(withFewerLeavers(unseat(draft, seat, why)));
  }),

  'desk-link': asOwner((draft, _, { connection }) => linkDevice(draft, connection)),
  'desk-unlink': asOwner(unlinkDevice),
};

function rename(draft: Draft, seat: number, typed: string | null, renamed: boolean): Outcome {
  if (draft.roster.class) return { reason: 'not-allowed' };
  const checked = checkName(draft.roster, seat, typed);
  if ('reason' in checked) return checked;
  return { ...draft, roster: named(draft.roster, seat, { ...checked, renamed }) };
}

function chooseForParty(before: Draft, chosen: MessageOf<'settings'>, isDevice: boolean): Outcome {
  // The server never learns a pupil's name (K2).
  if (before.roster.class && chosen.names === 'typed') return { reason: 'not-allowed' };
  let draft = choose(before, chosen, SETTINGS);
  if (isRefusal(draft)) return draft;
  const { settings, members } = draft.roster;
  const [was, now] = [partySettings(before.roster.settings), partySettings(settings)];
  const { timeLimit, autoTurn } = now;
  if (
    timeLimit !== was.timeLimit &&
    !members.every(({ handicap }) => leavesTime(handicap, timeLimit))
  ) {
    return { reason: 'lock-too-long' };
  }
  if (now.hostPlays !== was.hostPlays)
    draft = isDevice ? { reason: 'not-allowed' } : reseatHost(draft);
  if (isRefusal(draft)) return draft;
  if (now.scoring !== was.scoring || now.teams !== was.teams) draft = inTeams(draft);
  return inMatch(draft)
    ? inform(draft, { type: 'adjust', change: { timeLimit, autoTurn } })
    : draft;
}

async function start(
  before: Draft,
  { network = '' }: Ticket,
  records: ClassRecords,
): Promise<Outcome> {
  if (inMatch(before)) return before;
  const draft = withEvenTeams(before);
  const { roster, deck: own, context } = draft;
  const { cards, timeLimit, autoTurn, scoring, rising } = partySettings(roster.settings);
  const players = playersOf(roster);
  const [first] = players;
  if (!first || players.length < PARTY_LIMITS.players.min) return { reason: 'too-few-players' };
  const tooFew = { reason: 'too-few-cards', needed: cards } as const;
  if (own && !own.fill && own.cards.length < cards) return tooFew;
  const source = { ...roster.settings, deck: own?.cards };
  const { random } = context.chance;
  const met = roster.class ? await records.met(roster.class.id) : [];
  const seen = [...met, ...seenIn(draft)].reduce(withSeen, []);
  const deck = await (own?.lesson
    ? dealLesson(own.lesson, cards, random, seen)
    : dealParty(source, cards, rising, random, seen));
  if (deck.length < cards) return tooFew;
  const reason = roster.class && (await records.book(roster.class.id, cards, network));
  if (reason) return { reason };
  const begun = begin(draft, {
    way: 'party',
    party: { cards, timeLimit, autoTurn, scoring },
    set: settled(source).set,
    seats: players.map(setupOf),
    deck,
    turner: first.seat,
  });
  return withUnplaced(begun);
}
