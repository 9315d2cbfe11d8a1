import { presentIn } from '../../room/connections.js';
import { startMatch } from '../../room/deal.js';
import { inMatch } from '../../room/draft.js';
import {
  asHost,
  asMember,
  handicapHandlers,
  HOSTS_HANDLERS,
  PLAYERS_HANDLERS,
} from '../../room/handlers.js';
import type { Handler, Handlers } from '../../room/kind.js';
import { checkName } from '../../room/names.js';
import { amended, freeSeat, memberAt, seated, withHost } from '../../room/roster.js';
import { unseat } from '../../room/seating.js';
import { choose, COMMON_SETTINGS } from '../../room/settings.js';
import { makeParty } from '../party/seating.js';

/** A stand-in keeps the game going, and does nothing that takes the room from its owner. */
function asOwner<Message>(handler: Handler<Message>): Handler<Message> {
  return asHost((draft, message, sender) =>
    sender.member?.seat === draft.roster.host
      ? handler(draft, message, sender)
      : { reason: 'not-allowed' },
  );
}

const start = asMember((draft, _, { member }) => startMatch(draft, { turner: member.seat }));

export const HANDLERS: Handlers = {
  ...PLAYERS_HANDLERS,
  rematch: asMember((draft, message, sender) =>
    draft.match ? start(draft, message, sender) : { reason: 'too-early' },
  ),
  name: asMember((draft, { name }, { member: { seat } }) => {
    const checked = checkName(draft.roster, seat, name);
    return 'reason' in checked
      ? checked
      : { ...draft, roster: amended(draft.roster, seat, checked) };
  }),
  look: asMember((draft, { face, colour }, { member }) => ({
    ...draft,
    roster: amended(draft.roster, member.seat, { look: { face, colour } }),
  })),

  ...HOSTS_HANDLERS,
  start: asHost(start),
  settings: asHost((draft, chosen) => choose(draft, chosen, COMMON_SETTINGS)),
  'add-bot': asHost((draft, { level }) => {
    const seat = freeSeat(draft.roster);
    if (inMatch(draft)) return { reason: 'in-match' };
    if (seat === undefined) return { reason: 'no-free-seat' };
    return { ...draft, roster: seated(draft.roster, { seat, bot: level, name: null, hash: null }) };
  }),
  ...handicapHandlers((draft, { seat, handicap }) => {
    if (inMatch(draft)) return { reason: 'in-match' };
    if (memberAt(draft.roster, seat)?.bot !== null) return { reason: 'no-such-player' };
    return { ...draft, roster: amended(draft.roster, seat, { handicap }) };
  }),
  remove: asHost((draft, { seat, keepOut }, { member }) => {
    if (!memberAt(draft.roster, seat)) return { reason: 'no-such-player' };
    if (seat === member?.seat) return unseat(draft, seat, 'left');
    return seat === draft.roster.host
      ? { reason: 'not-allowed' }
      : unseat(draft, seat, keepOut === false ? 'freed' : 'removed');
  }),

  'hand-over': asOwner((draft, { seat }) => {
    const { roster, context } = draft;
    if (!presentIn(roster, context.connections).includes(seat)) return { reason: 'no-such-player' };
    return { ...draft, roster: withHost(roster, seat) };
  }),
  'make-party': asOwner((draft) => (inMatch(draft) ? { reason: 'in-match' } : makeParty(draft))),
};
