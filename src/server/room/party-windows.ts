// Who may open a party host's extra windows: a big screen, and the host's view.
import type { EntryRefusalReason } from '../../protocol/message.js';
import { hashOf, newSecret } from '../base/secret.js';
import type { Connection, Ticket } from './connections.js';
import type { Room } from './room.js';
import type { Roster } from './roster.js';

/**
 * Makes a link that opens the host's view on another device. The device that used the last link is
 * disconnected, in case it was not the host's.
 */
export async function linkHostView({ state, connections }: Room, asker: Connection): Promise<null> {
  const transfer = newSecret();
  const device = connections.withSecret(state.roster.desk?.hash ?? null, 'desk');
  await state.save({ roster: { ...state.roster, desk: { transfer: hashOf(transfer) } } });
  asker.send('desk-link', { transfer });
  connections.dismiss(device, 'moved');
  return null;
}

/** Why this visitor may not open one of the host's windows, if they may not. */
export function windowRefusal(
  { state, connections }: Room,
  ticket: Ticket,
): EntryRefusalReason | null {
  const { roster } = state;
  if (!roster.party) return 'not-host';
  if (connections.memberOf(ticket)?.seat === roster.host || hasHostViewLink(roster, ticket))
    return null;
  return ticket.transfer ? 'link-used' : 'not-host';
}

export function hasHostViewLink({ desk }: Roster, { as, transfer }: Ticket): boolean {
  return as === 'desk' && transfer !== undefined && desk?.transfer === transfer;
}
