import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Engine } from './engine.js';
import { Player } from './player.js';

const SIZES = { phone: [390, 700], desktop: [1280, 760] } as const;
type Size = keyof typeof SIZES;

/** Goes from screen to screen in one tab, and keeps a picture of each. */
export class Visitor {
  readonly finger: Player;
  readonly mouse: Player;
  #size: Size | null = null;

  constructor(
    readonly engine: Engine,
    readonly url: string,
    readonly folder: string,
  ) {
    this.finger = new Player(engine, engine.finger);
    this.mouse = new Player(engine, 'mouse');
  }

  async resize(size: Size): Promise<void> {
    if (size !== this.#size) await this.engine.resize(SIZES[size][0], SIZES[size][1]);
    this.#size = size;
  }

  /** Loads a screen afresh, and gathers what goes wrong in it from then on. */
  async open(route: string, awaited = 'main'): Promise<void> {
    await this.engine.open(`${this.url}?${Date.now()}#/${route}`);
    await this.engine
      .evaluate(`['error', 'unhandledrejection', 'securitypolicyviolation'].forEach((type) =>
      addEventListener(type, (e) => (window.errors ??= []).push(e.message ?? e.blockedURI ?? String(e.reason))))`);
    await this.mouse.see(awaited);
  }

  /** The code of the room or party that is open. */
  code(): Promise<string> {
    return this.engine.evaluate('location.hash.split("/").at(-1)');
  }

  async save(name: string): Promise<void> {
    writeFileSync(join(this.folder, `${name}.png`), await this.engine.screenshot(), 'base64');
  }

  /** Takes a screenshot, and fails if the page has had an error or scrolls sideways. */
  async shoot(what: string, settle = 400): Promise<void> {
    await sleep(settle);
    // WebKit's screenshot is of the last frame that was painted.
    for (let i = 0; i < 3; i++)
      await this.engine.evaluate('new Promise((done) => requestAnimationFrame(done))');
    await this.save(`${this.#size}-${what}`);
    const [errors, overflow, size] = await this.engine.evaluate<[string[], number, string]>(
      "[window.errors ?? [], document.documentElement.scrollWidth - innerWidth, innerWidth + ' × ' + innerHeight]",
    );
    if (errors.length > 0) throw new Error(`${what}: ${errors.join('\n')}`);
    if (overflow > 0) throw new Error(`${what} is ${overflow} px too wide at ${size}`);
    console.log(`  ${what} at ${size}`);
  }

  /** Shoots at the present size, and then at the other, where it stays. */
  async shootBoth(what: string, settle?: number): Promise<void> {
    await this.shoot(what, settle);
    await this.resize(this.#size === 'phone' ? 'desktop' : 'phone');
    await this.shoot(what);
  }
}
