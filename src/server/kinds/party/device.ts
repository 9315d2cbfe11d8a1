// Who may open a party host's extra windows, and the one other device that may have the host's view.
import type { EntryRefusalReason } from '../../../protocol/message.js';
import { HOST_VIEW_LINK_LIFE } from '../../../protocol/party.js';
import { hashOf } from '../../base/secret.js';
import { returningAs } from '../../room/bars.js';
import type { Connection, Ticket } from '../../room/connections.js';
import { withEffect, type Draft } from '../../room/draft.js';
import { holderOf, type Roster } from '../../room/roster.js';

function isOwner(roster: Roster, hash: string | null): boolean {
  return holderOf(roster, hash)?.seat === roster.host;
}

/** Whether a secret is the host's own, or that of the device with the host's view. */
export function speaksForHost(roster: Roster, hash: string | null): boolean {
  return isOwner(roster, hash) || roster.desk?.hash === hash;
}

/** Why this visitor may not open one of the host's windows, if they may not. */
export function windowRefusal(roster: Roster, ticket: Ticket): EntryRefusalReason | null {
  const { hash, as, transfer } = ticket;
  if (isOwner(roster, hash) || (as === 'desk' && roster.desk?.hash === hash)) return null;
  if (!transfer || holderOf(roster, hash) || returningAs(roster, hash)) return 'not-host';
  return hasLink(roster, ticket) ? null : 'link-used';
}

/** A link works once. On the host's own device it is only used up. */
export function openWindow(draft: Draft, ticket: Ticket): Draft {
  const { roster } = draft;
  const { hash } = ticket;
  if (hash === null || !hasLink(roster, ticket)) return draft;
  return { ...draft, roster: { ...roster, desk: isOwner(roster, hash) ? {} : { hash } } };
}

/** The device that used the last link is cut off, in case it was not the host's. */
export function linkDevice(before: Draft, to: Connection): Draft {
  const draft = unlinkDevice(before);
  const transfer = draft.context.chance.secret();
  const roster = { ...draft.roster, desk: { transfer: hashOf(transfer) } };
  const message = { type: 'desk-link', payload: { transfer } } as const;
  return withEffect({ ...draft, roster }, { to, message });
}

/** Cuts the device off, and voids a link that has not been used. */
export function unlinkDevice(draft: Draft): Draft {
  const { roster } = draft;
  const close = ({ hash, as }: Ticket): boolean => as === 'desk' && hash === roster.desk?.hash;
  return withEffect({ ...draft, roster: { ...roster, desk: {} } }, { close, reason: 'moved' });
}

/** Voids a link that has run out, and cuts off a device that has become a player's. */
export class LinkTimer {
  #transfer: string | undefined;
  #endsAt = -Infinity;

  /** The age of a link from before the room was loaded is not known, so it has run out. */
  constructor({ desk }: Roster) {
    this.#transfer = desk?.transfer;
  }

  get endsAt(): number {
    return this.#transfer === undefined ? Infinity : this.#endsAt;
  }

  step(draft: Draft): Draft {
    const { roster, context } = draft;
    const { transfer, hash = null } = roster.desk ?? {};
    if (transfer !== this.#transfer) this.#endsAt = context.at + HOST_VIEW_LINK_LIFE;
    this.#transfer = transfer;
    return context.at >= this.endsAt || holderOf(roster, hash) ? unlinkDevice(draft) : draft;
  }
}

function hasLink({ desk }: Roster, { as, transfer }: Ticket): boolean {
  return as === 'desk' && transfer !== undefined && desk?.transfer === transfer;
}
