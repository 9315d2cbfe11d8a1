import { hashOf } from '../../src/server/base/secret.js';

export const PEOPLE = ['Ann', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];
/** The host's two extra windows, another device for the host's view, and the watch link. */
export const SCREENS = ['big screen', 'host view', 'tablet', 'TV'];

const WINDOWS = { 'big screen': 'screen', 'host view': 'desk', tablet: 'desk' };

/** A browser. Each person has a move and a wrong layout of their own, by which a leak is found. */
function newClient(name, index) {
  const row = (index % PEOPLE.length) + 1;
  return {
    name,
    as: WINDOWS[name],
    hash: name === 'TV' ? null : name,
    socket: null,
    /** The last `state` that it was sent. */
    state: null,
    move: `M:a${row}-b${row}`,
    wrong: `M:e${row}-f${row}`,
  };
}

/**
 * The clients of one room. All that they do and hear goes into `journal`, in order, for the ledger
 * to read once the step is over.
 */
export class World {
  clients = new Map([...PEOPLE, ...SCREENS].map((name, i) => [name, newClient(name, i)]));
  journal = [];
  /** The latest token of each sort that anybody was sent. */
  tokens = { watch: 'watch', 'seat-link': null, 'desk-link': null };
  #secrets = 0;

  constructor(server) {
    this.server = server;
    server.onOutage = () => this.note('outage');
  }

  get people() {
    return PEOPLE.map((name) => this.clients.get(name));
  }

  /** The people who are connected and have a seat in the match. */
  get players() {
    return this.people.filter(({ socket, state }) => socket && state.view?.own);
  }

  /** Whoever is connected and acts as host, if anyone does. */
  get host() {
    return [...this.clients.values()].find(
      ({ socket, state }) =>
        socket && state.room.you !== null && state.room.you === state.room.host,
    );
  }

  /** The room as the first connected client last heard of it. */
  get state() {
    return [...this.clients.values()].find(({ socket }) => socket)?.state;
  }

  note(event, fields = {}) {
    const entry = { event, at: this.server.clock.now(), ...fields };
    this.journal.push(entry);
    return entry;
  }

  /** As if the browser's storage were cleared. */
  forgetSecret(client) {
    client.hash = `${client.name} ${++this.#secrets}`;
  }

  /** Opens a socket. The client's older one, if it is open, is left for the room to replace. */
  async connect(client, { link = null, ...fields } = {}) {
    const { name, hash, as } = client;
    const transfer = link ? hashOf(link.transfer) : undefined;
    const watch = hash === null ? this.tokens.watch : undefined;
    if (watch && !(await this.server.isWatchToken(watch))) return;
    const ticket = { hash, as, transfer, watch, name: `~${name}`, ...fields };
    const socket = {
      ticket,
      send: (type, payload) => {
        if (type === 'state') Object.assign(client, { socket, state: payload });
        if (type === 'state') this.tokens.watch = payload.room.watch;
        if (type in this.tokens) this.tokens[type] = payload;
        const { match } = this.server;
        this.note('heard', { client, ticket, type, payload, match, state: client.state });
      },
      close: (reason) => {
        if (client.socket === socket) client.socket = null;
        this.note('closed', { client, ticket, reason });
      },
    };
    // Nothing tells a room that its last watcher has gone, unless that socket is closed.
    if (client.socket && client.socket.ticket.hash !== hash) await this.drop(client);
    if (hash === null) await this.drop(client);
    const entry = this.note('joining', { client, ticket, link });
    await this.server.enter(socket);
    await this.server.settle();
    // If the save has failed, only the store can say whether the link has moved a seat.
    if (link && !as) entry.seat = await this.server.storedSeatOf(hash);
  }

  async drop(client) {
    const { socket } = client;
    if (!socket) return;
    socket.close('dropped');
    await this.server.exit(socket);
  }

  /** Sends a message, and gives whether it had its effect. */
  say(client, type, payload = {}) {
    if (!client?.socket) return false;
    const { socket, state } = client;
    const fields = { round: state.view?.round ?? 1, ...payload };
    return this.#ask({ client, ticket: socket.ticket, type, payload: fields, state }, () =>
      this.server.receive(socket, type, fields),
    );
  }

  /** Presses Leave with no connection. */
  leaveOffline(client) {
    const { hash } = client;
    return this.#ask({ client, ticket: { hash }, type: 'leave', payload: {} }, () =>
      this.server.leave(hash),
    );
  }

  async #ask(request, send) {
    const { server, journal } = this;
    if (!server.isUp) server.failure = null;
    const from = journal.length;
    const entry = this.note('asked', { ...request, match: server.match });
    server.failed = null;
    await send();
    await server.settle();
    entry.refusal = journal.slice(from).find(({ type }) => type === 'refused')?.payload.reason;
    entry.took = !entry.refusal && server.failed !== 'lost';
    return entry.took;
  }
}
