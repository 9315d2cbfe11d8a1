import { promise } from './broken.js';

/**
 * The ledger's people: who has which seat, name and wins, and who owns the room. It knows only what
 * clients asked for and were told.
 */
export class Seats {
  /** `null` among strangers, and from when an owner leaves until the heir is announced. */
  owner;
  /** Watch tokens that a removal has voided. */
  voided = new Set();
  #byHash = new Map();
  #isStrangers;

  constructor(kind, hash) {
    this.#isStrangers = kind === 'strangers';
    this.owner = this.#isStrangers ? null : this.of(hash);
  }

  of(hash) {
    if (!this.#byHash.has(hash)) this.#byHash.set(hash, { hash, seat: null, wins: 0, gone: null });
    return this.#byHash.get(hash);
  }

  get all() {
    return [...this.#byHash.values()];
  }

  at(seat) {
    return this.all.find((person) => seat !== null && person.seat === seat && !person.gone);
  }

  joining({ client, ticket, link, seat }) {
    const mover = link && seat === link.seat && this.at(seat);
    if (!mover || mover.hash === ticket.hash) return;
    const isOwnWish = mover !== this.owner || link.transfer === mover.link;
    promise(isOwnWish, "the owner's seat was moved by someone else", () => client.name);
    this.#byHash.delete(mover.hash);
    this.#byHash.set(ticket.hash, Object.assign(mover, { hash: ticket.hash }));
  }

  asked({ ticket, type, payload, state }) {
    const sender = this.of(ticket.hash);
    const target = this.at(payload.seat);
    const isOwners = sender === this.owner || ticket.as !== undefined;
    if (type === 'leave' && !ticket.as) this.#leave(sender);
    if (type === 'name') sender.name = payload.name;
    if (type === 'rename') {
      for (const person of this.all.filter(({ seat }) => seat === payload.seat)) {
        person.name = person.gone ? undefined : payload.name;
        person.isNamedByHost = true;
      }
    }
    if (type === 'remove' && target === sender) this.#leave(sender);
    else if (type === 'remove' && target && target !== this.owner) {
      Object.assign(target, { gone: 'removed', partySeat: this.isParty ? target.seat : null });
      target.isOnlyFreed = payload.keepOut === false;
      this.voided.add(state.room.watch);
    }
    if (type === 'hand-over' && (isOwners || !this.owner)) this.owner = target ?? null;
    if (type === 'settings' && 'hostPlays' in payload && isOwners && this.isParty) {
      if (payload.hostPlays !== state.room.settings.hostPlays && this.owner) this.owner.seat = null;
    }
    if (type !== 'make-party' || this.isParty) return;
    this.isParty = true;
    // A room of four gives a seat's number out again, so a leaver's means nothing in the party.
    for (const person of this.all) if (person.gone) person.seat = null;
  }

  closed({ ticket, reason }) {
    const person = this.of(ticket.hash);
    // Among strangers a seat is kept only for whoever stays and plays (Q4).
    if (this.#isStrangers && reason !== 'replaced') person.gone = 'left';
    if (person.seat === null || person.gone || ticket.as) return;
    const isShutOut = ['removed', 'moved', 'room-locked', 'party-full'].includes(reason);
    promise(!isShutOut || person === this.owner, 'a seat was lost', () => reason);
  }

  heard({ client, ticket, type, payload }) {
    if (type === 'seat-link' && payload.seat === this.of(ticket.hash).seat) {
      this.of(ticket.hash).link = payload.transfer;
    }
    if (type !== 'state') return;
    const { room } = payload;
    this.isParty = room.party === true;
    if (ticket.hash !== null && !ticket.as) this.#noteSeat(client, ticket.hash, room);
    this.owner ??= this.at(room.owner) ?? null;
    for (const player of room.players) this.#checkPlayer(player, room);
  }

  #leave(person) {
    if (person.gone || person.seat === null || (this.isParty && person === this.owner)) return;
    person.gone = 'left';
    if (person === this.owner) this.owner = null;
  }

  #noteSeat(client, hash, room) {
    const person = this.of(hash);
    if (person.gone === 'left' && room.you !== null) {
      Object.assign(person, { wins: 0, name: undefined, formerSeat: null });
    }
    if (person.gone === 'removed' && room.you !== null) {
      Object.assign(person, { isLetBack: true, formerSeat: person.partySeat });
    }
    const isKept = person.seat === null || person.seat === room.you || person.gone;
    promise(isKept, 'a seat was lost', () => client.name);
    if (room.you !== null) Object.assign(person, { seat: room.you, gone: null });
    const isHost = room.you !== null && room.host === room.you;
    promise(person !== this.owner || isHost, 'the owner is back, and is not the host');
  }

  #checkPlayer({ seat, wins, name }, { settings }) {
    const person = this.at(seat);
    if (!person) return;
    promise(wins >= person.wins, 'a win was lost', () => `seat ${seat} has ${wins}`);
    person.wins = wins;
    if (name === null && settings.names === 'generated') return;
    // Someone who is let back to find their name taken gets a number after it.
    const isSame = name === person.name || (person.isLetBack && name?.startsWith(person.name));
    promise(person.name === undefined || isSame, 'a name was lost', () => `${person.name}`);
    person.name = name;
  }
}
