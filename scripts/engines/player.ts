import { solve } from '../../src/cards/solve.js';
import { byReadingOrder, formatCell } from '../../src/rules/cell.js';
import { centred, type Layout } from '../../src/rules/layout.js';
import { parsePattern } from '../../src/rules/pattern.js';
import { until, type Engine } from './engine.js';

interface Point {
  readonly x: number;
  readonly y: number;
}

/** The key, as WebDriver spells it. */
export const ENTER = '\uE007';

export const find = (selector: string): string =>
  `document.querySelector(${JSON.stringify(selector)})`;

/** Plays as a person does, with the browser's own pointer and key input. */
export class Player {
  constructor(
    readonly engine: Engine,
    readonly pointerType: 'touch' | 'mouse',
  ) {}

  sees(selector: string): Promise<boolean> {
    return this.engine.evaluate(`Boolean(${find(selector)})`);
  }

  async see(selector: string): Promise<void> {
    await until(selector, () => this.sees(selector));
  }

  async seeText(selector: string, text: string): Promise<void> {
    await until(`"${text}" in ${selector}`, async () =>
      (await this.engine.evaluate<string>(`${find(selector)}.textContent`)).includes(text),
    );
  }

  read(selector: string, attribute: string): Promise<string> {
    return until(`${attribute} of ${selector}`, () =>
      this.engine.evaluate<string>(`${find(selector)}.getAttribute('${attribute}')`),
    );
  }

  /** The middle of the first thing that matches, once there is one. */
  locate(selector: string): Promise<Point> {
    const middle = '(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }))';
    return until(selector, () =>
      this.engine.evaluate<Point>(`${middle}(${find(selector)}.getBoundingClientRect())`),
    );
  }

  /** Waits until the control takes a press: one that has just come under the last press does not. */
  async tap(selector: string): Promise<void> {
    await this.see(`:is(${selector}):not(:disabled, [aria-disabled=true])`);
    await this.engine.evaluate(`${find(selector)}.scrollIntoView({ block: 'nearest' })`);
    await this.stroke([await this.locate(selector)]);
  }

  /** Presses at the first point, and lets go at the last. */
  async stroke(points: Point[]): Promise<void> {
    const [first, ...rest] = points.map(({ x, y }, i) => ({
      type: 'pointerMove',
      x: Math.round(x),
      y: Math.round(y),
      duration: i === 0 ? 0 : 60,
    }));
    const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
    const { pointerType } = this;
    const actions = [first, down, ...rest, up];
    await this.engine.perform([
      { type: 'pointer', id: pointerType, parameters: { pointerType }, actions },
    ]);
  }

  async type(keys: string): Promise<void> {
    const actions = Array.from(keys).flatMap((value) =>
      ['keyDown', 'keyUp'].map((type) => ({ type, value })),
    );
    await this.engine.perform([{ type: 'key', id: 'keys', actions }]);
  }

  async solveCard(): Promise<Layout> {
    const card = await this.read('[data-phase=racing] [data-card]', 'data-card');
    return centred(solve(parsePattern(card), 'classic')[0] ?? []);
  }

  /** Drags the classic Kumi that lie across, and lays the upright ones by a tap and a stroke. */
  async build(layout: Layout): Promise<void> {
    for (const { tints, cells } of layout) {
      const tray = await this.locate(`[data-kumi="${tints[0]}"]`);
      const [a, b] = (await Promise.all(
        cells
          .toSorted(byReadingOrder)
          .map((cell) => this.locate(`[data-cell=${formatCell(cell)}]`)),
      )) as [Point, Point];
      if (cells[0].y === cells[1].y) await this.stroke([tray, a, { x: (a.x + b.x) / 2, y: a.y }]);
      else for (const path of [[tray], [a, b]]) await this.stroke(path);
    }
  }
}
