// The rooms that strangers may join. They have a hash of their own in Colyseus's presence, which is
// Redis in a cluster, because a query of its listing reads every room, the private ones too.
import { matchMaker } from '@colyseus/core';
import { QUICK_WAIT } from '../../protocol/room.js';
import type { Offer } from '../kinds/strangers/strangers.js';
import type { Listed } from './grouping.js';

const KEY = 'kumi:1:offers';
/** An offer that claims to last longer was made before the clock was set back. */
const LONGEST_LIFE = 2 * QUICK_WAIT;

interface StoredOffer extends Listed {
  /** When it lapses, by the wall clock, since a process that dies leaves its offers behind. */
  readonly until: number;
}

/** Replaces a room's offer, or withdraws it if the wait is over. */
export function publishOffer(id: string, { free, paces, wait }: Offer): void {
  const { presence } = matchMaker;
  const offer: StoredOffer = { id, free, paces, until: Date.now() + wait };
  void (wait > 0 ? presence.hset(KEY, id, JSON.stringify(offer)) : presence.hdel(KEY, id));
}

/** Gives the offers that stand, the oldest first, and deletes those that have lapsed. */
export async function readOffers(): Promise<Listed[]> {
  const { presence } = matchMaker;
  const texts = Object.values(await presence.hgetall(KEY));
  const now = Date.now();
  const standing: StoredOffer[] = [];
  for (const text of texts) {
    const offer = JSON.parse(text) as StoredOffer;
    if (offer.until > now && offer.until <= now + LONGEST_LIFE) standing.push(offer);
    else void presence.hdel(KEY, offer.id);
  }
  return standing.sort((a, b) => a.until - b.until);
}
