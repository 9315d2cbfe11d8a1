import type { Page } from '@playwright/test';
import { devtools } from './devtools.js';

export const METHODS = ['mouse', 'pen', 'touch'] as const;

type Point = { x: number; y: number };

const screens = new WeakMap<Page, { fingers: Map<number, Point>; ms: number }>();
let lastId = 0;

/**
 * A real mouse, pen or finger, through Chromium's input pipeline. Several fingers can be down at
 * once. Events carry their own times, so a slow machine cannot turn a tap into a hold.
 */
export function pointer(page: Page, method: (typeof METHODS)[number]) {
  if (!screens.has(page)) screens.set(page, { fingers: new Map(), ms: Date.now() });
  const screen = screens.get(page);
  const id = ++lastId;
  let at = { x: 0, y: 0 };
  let buttons = 0;

  const send = async (command, details) =>
    (await devtools(page)).send(command, { ...details, timestamp: (screen.ms += 5) / 1000 });
  const mouse = (type, details = {}) =>
    send('Input.dispatchMouseEvent', {
      type,
      ...at,
      pointerType: method,
      button: type === 'mouseMoved' && !buttons ? 'none' : 'left',
      buttons,
      clickCount: type === 'mouseMoved' ? 0 : 1,
      ...details,
    });
  const touch = (type, fingers = [...screen.fingers]) =>
    send('Input.dispatchTouchEvent', {
      type,
      touchPoints: fingers.map(([id, point]) => ({ id, ...point })),
    });

  const self = {
    async down(point: Point) {
      at = point;
      if (method === 'touch') {
        screen.fingers.set(id, at);
        return touch('touchStart');
      }
      await mouse('mouseMoved');
      buttons = 1;
      await mouse('mousePressed');
    },
    async move(to: Point, steps = 2) {
      const from = at;
      for (let i = 1; i <= steps; i++) {
        at = {
          x: from.x + ((to.x - from.x) * i) / steps,
          y: from.y + ((to.y - from.y) * i) / steps,
        };
        if (method === 'touch') screen.fingers.set(id, at);
        await (method === 'touch' ? touch('touchMove') : mouse('mouseMoved'));
      }
    },
    async up() {
      buttons = 0;
      screen.fingers.delete(id);
      await (method === 'touch' ? touch('touchEnd', [[id, at]]) : mouse('mouseReleased'));
    },
    /** The system takes every touch away, as it does for an incoming call. */
    async cancel() {
      screen.fingers.clear();
      await touch('touchCancel');
    },
    /** Stays still for a time, as the events tell it. */
    wait(ms: number) {
      screen.ms += ms;
    },
    async rightClick() {
      await mouse('mousePressed', { button: 'right', buttons: buttons | 2 });
      await mouse('mouseReleased', { button: 'right' });
    },
    async wheel(deltaY = 100) {
      await mouse('mouseWheel', { deltaX: 0, deltaY });
    },
    async tap(point: Point) {
      await self.down(point);
      await self.up();
    },
    async drag(from: Point, to: Point) {
      await self.down(from);
      await self.move(to);
      await self.up();
    },
  };
  return self;
}
