import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import type { BrowserContext, BrowserContextOptions, Page } from '@playwright/test';
import { DURATIONS } from '../../src/match/timing.js';
import {
  test as base,
  expect,
  hurryTheGuard,
  seedChance,
  seedOf,
  watchForErrors,
} from './browser.js';
import { join, type TestClient } from './client.js';
import { startServer, type ServerOptions, type TestServer } from './server.js';
import { button, expectPhase } from './table.js';
import { watchTexts } from './watch.js';

/** A TCP proxy to a server on loopback. */
class Network {
  url = '';
  #down = false;
  readonly #sockets = new Set<Socket>();
  readonly #proxy = createServer();

  async listen(port: number) {
    this.#proxy.on('connection', (near) => {
      if (this.#down) return near.destroy();
      const far = connect(port, '127.0.0.1');
      for (const [from, to] of [
        [near, far],
        [far, near],
      ]) {
        this.#sockets.add(from.setNoDelay());
        from.on('data', (chunk) => this.#down || to.write(chunk));
        from.on('error', () => from.destroy());
        from.on('close', () => this.#down || to.end());
      }
    });
    await once(this.#proxy.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.#proxy.address() as AddressInfo).port}/`;
  }

  /** Nothing passes any more, and neither end is told. */
  stall() {
    this.#down = true;
  }

  /** Nothing passes, and nothing is lost, until the function that this gives is called. */
  hold() {
    for (const socket of this.#sockets) socket.pause();
    return () => {
      for (const socket of this.#sockets) socket.resume();
    };
  }

  /** Both ends are told. */
  cut() {
    this.#down = true;
    for (const socket of this.#sockets) socket.destroy();
    this.#sockets.clear();
  }

  mend() {
    this.cut();
    this.#down = false;
  }

  close() {
    this.cut();
    this.#proxy.close();
  }
}

interface Fixtures {
  /** A page in a browser context of its own, as on another person's phone. */
  phone: (options?: BrowserContextOptions) => Promise<Page>;
  /** A server that this test may restart or set limits on. */
  ownServer: (options?: ServerOptions) => Promise<TestServer>;
  /** A rival who speaks the protocol, where a whole browser would add nothing. */
  rival: (invite: string, name?: string) => Promise<TestClient>;
  /** A way to the server that can fail. */
  network: Network;
}

export const test = base.extend<Fixtures>({
  phone: async ({ browser }, use) => {
    const contexts: BrowserContext[] = [];
    const errors: string[][] = [];
    let count = 0;
    await use(async (options) => {
      const seed = seedOf(`phone ${++count}`);
      const context = await browser.newContext(options);
      await context.addInitScript(hurryTheGuard);
      contexts.push(context);
      context.on('page', (page) => errors.push(watchForErrors(page)));
      const page = await context.newPage();
      await page.addInitScript(seedChance, seed);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors.flat()).toEqual([]);
  },
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it.
  ownServer: async ({}, use) => {
    const servers: TestServer[] = [];
    await use(async (options) => servers[servers.push(await startServer(options)) - 1]);
    await Promise.all(servers.map((server) => server.stop()));
  },
  // eslint-disable-next-line no-empty-pattern -- As above.
  rival: async ({}, use) => {
    const clients: TestClient[] = [];
    await use(async (invite, name) => {
      const [url, code] = invite.split('#/room/');
      return clients[clients.push(await join(url, { code, name })) - 1];
    });
    await Promise.all(clients.map((client) => client.drop()));
  },
  network: async ({ baseURL }, use) => {
    const network = new Network();
    await network.listen(Number(new URL(baseURL).port));
    await use(network);
    network.close();
  },
});

export const seat = (page: Page, number: number) => page.locator(`[data-seat="${number}"]`);

const connection = (page: Page) => page.locator('[data-connection]');

export async function expectOnline(page: Page, online = true) {
  await expect(connection(page)).toHaveAttribute('data-connection', online ? 'online' : 'retrying');
  const warning = connection(page).getByText('Reconnecting…');
  await (online ? expect(warning).toHaveCount(0) : expect(warning).toBeInViewport());
}

export async function expectSeated(page: Page, number: number) {
  await expect(page.locator('[data-you]')).toHaveAttribute('data-seat', String(number));
}

export async function expectCards(page: Page, cards: number[]) {
  const read = (seats: HTMLElement[]) => seats.map(({ dataset }) => Number(dataset.cards));
  await expect.poll(() => page.locator('[data-seat]').evaluateAll(read)).toEqual(cards);
}

/** From the home screen to the lobby. Gives the invite, from the address bar. */
export async function createRoom(page: Page, url = './') {
  await page.goto(url);
  await button(page, 'Create room').click();
  await expectPhase(page, 'lobby');
  return page.url();
}

export async function enter(page: Page, invite: string, number: number) {
  await page.goto(invite);
  await expectSeated(page, number);
  return page;
}

export async function addBot(host: Page, level: string) {
  await button(host, 'Add a bot').first().click();
  await button(host, level).click();
}

/** Opens what lies behind one's own window in the lobby. Gives the field for one's name. */
export async function openOwnSeat(page: Page) {
  await button(page, 'Name, face and reactions').click();
  return page.getByLabel('Your name');
}

/** Presses a button that asks first, and agrees. */
export async function agree(page: Page, label: string, yes = label) {
  await button(page, label).click();
  await button(page, yes).and(page.locator('.confirm *')).click();
}

/** Gives a function that reads all that the room has shown as news from now on. */
export const watchNews = (page: Page) => watchTexts(page, '.room-notice:not(dialog *)');

/** Moves a staged server's clock ahead. Where a helper is given none, it waits in real time. */
export type Skip = (time: number) => Promise<void>;

/** Waits for the round's verdict, and goes past it. */
export async function passVerdict(page: Page, skip: Skip) {
  await expectPhase(page, /verdict|turning|over/);
  await skip(DURATIONS.verdict);
}

export async function turnCard(page: Page, skip?: Skip) {
  await button(page, 'Turn over the card').click();
  await expectPhase(page, /countdown|racing/);
  await skip?.(DURATIONS.countdown);
  await expectPhase(page, 'racing');
}

export async function startRace(host: Page, skip?: Skip) {
  await button(host, 'Start').click();
  await turnCard(host, skip);
}
