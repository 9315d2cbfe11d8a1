import type { Page } from '@playwright/test';
import { checksum } from '../../src/cards/random.js';
import { directionOf } from '../../src/text/direction.js';
import { devtools } from './devtools.js';
import { PSEUDO_LANGUAGE, servePseudoLanguage } from './pseudo-language.js';

/** The languages in which each screen is checked: the longest, another script, right to left. */
export const LANGUAGES = [PSEUDO_LANGUAGE, 'ja', 'ar'] as const;

export interface Screen {
  width: number;
  height: number;
  /** The browser's own setting for the size of text, in pixels. */
  text: number;
}

const TELEVISION: Screen = { width: 1920, height: 1080, text: 16 };

export const SCREENS: Screen[] = [
  { width: 320, height: 568, text: 16 },
  { width: 568, height: 320, text: 16 },
  TELEVISION,
  { width: 320, height: 568, text: 32 },
];

/** What does not fit on the page as it stands. It runs in the page. */
export function findMisfits() {
  const SLACK = 1.5;
  const SPACED = /(?=\p{L})[\p{sc=Latin}\p{sc=Cyrillic}\p{scx=Arabic}\p{sc=Hangul}]/u;
  const UNSPACED = /[\p{sc=Katakana}ー]{2,}|(?<!\p{sc=Han})\p{sc=Han}{2}(?!\p{sc=Han})/u;
  /** A run of letters with their marks and apostrophes, or of katakana, or two kanji by themselves. */
  const WORD = new RegExp(`(?:${SPACED.source}[\\p{M}’ʼ\u2060]*){2,}|${UNSPACED.source}`, 'gu');
  /** A letter or two over and over, as in the widest names, may have to be broken. */
  const NO_WORD = /(..?)\1{3}/u;
  /** In pixels: the size of a name's letters, and the longer side of a picture. */
  const LEAST = { name: 10, picture: 70, thumbnail: 16 };
  /** Pictures that only decorate, or stand for a larger one. */
  const THUMBNAILS = `.lone, .emblem, .choice, .calls, .small-prize, .prizes, .result header, .first-tip,
    .fan, .finding-card, .lesson-picture, .journey-tower, .small-windows, .subject, .party-outcome, th`;
  /** What comes over a screen unasked. The last is confetti. */
  const NOTICES = '.room-notice, .room-offline, .refusal, .cloth-edge > span, body > [aria-hidden]';
  const KEPT_CLEAR = '[data-card], .party-podium';
  /** Of these, only the words. A panel scrolls, and so can be brought out from under a notice. */
  const READ_CLEAR = 'h1, h2:not(.panel *), .first-tip';
  const found = new Set<string>();
  const root = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.body;
  const nameOf = (e) => `<${e.localName} class="${e.getAttribute('class') ?? ''}">`;
  const quote = (e, text = e.ariaLabel ?? e.textContent) =>
    `"${text.trim().slice(0, 30)}" in ${nameOf(e)}`;
  const scrolls = (overflow) => overflow === 'auto' || overflow === 'scroll';
  const holds = (outer, inner) =>
    Math.min(inner.left - outer.left, outer.right - inner.right) > -SLACK &&
    Math.min(inner.top - outer.top, outer.bottom - inner.bottom) > -SLACK;
  const isShown = (e) =>
    !e.closest('.unseen, option, textarea') &&
    getComputedStyle(e).clipPath !== 'inset(50%)' &&
    e.checkVisibility({ opacityProperty: true, visibilityProperty: true });

  /** Styles are slow to read, and every line of text asks about all of its ancestors. */
  const cached = (read) => {
    const cache = new Map();
    return (e) => (cache.has(e) ? cache : cache.set(e, read(e))).get(e);
  };
  const isSideways = cached(
    (e) =>
      e !== null &&
      /^(90|270)deg$/.test(getComputedStyle(e).rotate) !== isSideways(e.parentElement),
  );
  const styleOf = cached((e) => {
    const { direction, display, contain, overflowX, overflowY, position } = getComputedStyle(e);
    return {
      direction,
      display,
      overflowX,
      overflowY,
      position,
      painted: /paint|strict|content/.test(contain),
    };
  });

  /** What cuts a box, if anything does, and the part of it that no scroller hides just now. */
  function clip(element, box) {
    const seen = { ...box };
    let reach = { ...box };
    for (let e = element; e; e = e.parentElement) {
      const style = styleOf(e);
      const isPage = e === document.documentElement;
      if (e === document.body || (style.display === 'inline' && e.localName !== 'svg')) continue;
      for (const [overflow, from, to, size] of [
        [style.overflowX, 'left', 'right', 'Width'],
        [style.overflowY, 'top', 'bottom', 'Height'],
      ]) {
        if (overflow === 'visible' && !style.painted && !isPage) continue;
        const frame = isPage
          ? new DOMRect(0, 0, innerWidth, innerHeight)
          : e.getBoundingClientRect();
        const spare = e[`scroll${size}`] - e[`client${size}`];
        seen[from] = Math.max(seen[from], frame[from]);
        seen[to] = Math.min(seen[to], frame[to]);
        if (spare > 0 && (scrolls(overflow) || (isPage && overflow === 'visible'))) {
          const scrolled = from === 'top' ? e.scrollTop : e.scrollLeft;
          // Nothing scrolls back past its start, which is on the right where text begins there.
          const beforeStart =
            from === 'left' && style.direction === 'rtl'
              ? reach.right + scrolled - frame.right
              : frame[from] - reach[from] - scrolled;
          if (beforeStart > SLACK) return { seen, cutBy: e };
          reach = { ...reach, [from]: frame[from], [to]: frame[to] };
        } else if (reach[from] < frame[from] - SLACK || reach[to] > frame[to] + SLACK) {
          return { seen, cutBy: e };
        }
      }
      const isPinned = style.position === 'fixed' && e.offsetParent === null;
      if (e === root || isPinned) e = document.body;
    }
    return { seen, cutBy: null };
  }

  for (const e of [document.documentElement, root, ...root.querySelectorAll('*')]) {
    if (e !== document.documentElement && !scrolls(styleOf(e).overflowX)) continue;
    if (e.scrollWidth <= e.clientWidth + SLACK || !isShown(e)) continue;
    // A table of data may scroll by itself (WCAG 1.4.10), if the keyboard can reach it.
    if (e.matches('[tabindex="0"]:has(> table)')) continue;
    found.add(`scrolls sideways: ${nameOf(e)}`);
  }

  const lines = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode());) {
    const element = node.parentElement;
    // Emoji are pictures, which may lie on one another.
    if (!/[\p{L}\p{N}]/u.test(node.data) || !isShown(element)) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    const boxes = [...range.getClientRects()];
    const button = element.closest('button, .button');
    const frame = button?.getBoundingClientRect();
    for (const { left, right, top, bottom, width, height } of boxes) {
      // A line's box is taller than its ink.
      const [dx, dy] = isSideways(element) ? [width / 5, 0] : [0, height / 5];
      const ink = { left: left + dx, right: right - dx, top: top + dy, bottom: bottom - dy };
      const { seen, cutBy } = clip(element, ink);
      if (cutBy) found.add(`cut: ${quote(element, node.data)} by ${nameOf(cutBy)}`);
      else if (frame && !holds(frame, ink)) found.add(`spills: ${quote(button, node.data)}`);
      lines.push({ ...seen, node, element });
    }
    // A link breaks anywhere, and its letters are drawn by chance.
    if (boxes.length < 2 || /^https?:\S+$/.test(node.data)) continue;
    // A name that can shrink no more may have to be broken.
    if (element.closest('bdi') && parseFloat(getComputedStyle(element).fontSize) <= LEAST.name)
      continue;
    for (const { 0: word, index } of node.data.matchAll(WORD)) {
      if (NO_WORD.test(word)) continue;
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const starts = [...range.getClientRects()].map(({ x, y }) => (isSideways(element) ? x : y));
      if (Math.max(...starts) - Math.min(...starts) > 2 * SLACK)
        found.add(`broken: ${quote(element, word)}`);
    }
  }

  for (const picture of root.querySelectorAll('svg.picture')) {
    if (!isShown(picture)) continue;
    const { a, b } = picture.getScreenCTM();
    const { width, height } = picture.viewBox.baseVal;
    const drawn = Math.hypot(a, b) * Math.max(width, height);
    if (width > 0 && drawn < (picture.closest(THUMBNAILS) ? LEAST.thumbnail : LEAST.picture))
      found.add(`shrunk: to ${Math.round(drawn)} px in ${nameOf(picture.parentElement)}`);
  }

  const clothBoxes = [...root.querySelectorAll('[data-cloth]')].map((cloth) =>
    cloth.getBoundingClientRect(),
  );
  for (const [i, layer] of [...root.querySelectorAll('.in-hand')].entries()) {
    const box = layer.getBoundingClientRect();
    if (
      ['left', 'top', 'right', 'bottom'].some(
        (side) => Math.abs(box[side] - clothBoxes[i][side]) > SLACK,
      )
    )
      found.add(`adrift: the Kumi in hand, from cloth ${i + 1}`);
  }

  /** Where two elements overlap, whether the first is painted over the second. */
  function liesOver(element, other, box) {
    const [a, b] = [element.getBoundingClientRect(), box];
    const [left, right] = [Math.max(a.left, b.left), Math.min(a.right, b.right)];
    const [top, bottom] = [Math.max(a.top, b.top), Math.min(a.bottom, b.bottom)];
    if (right - left <= SLACK || bottom - top <= SLACK) return false;
    const kept = [element, other].map(({ style }) => [style, style.pointerEvents]);
    for (const [style] of kept) style.pointerEvents = 'auto';
    const pile = document.elementsFromPoint((left + right) / 2, (top + bottom) / 2);
    for (const [style, value] of kept) style.pointerEvents = value;
    return pile.includes(element) && pile.indexOf(element) < pile.indexOf(other);
  }
  const keptClear = [
    ...[...root.querySelectorAll(KEPT_CLEAR)]
      .filter(isShown)
      .map((element) => [element, element.getBoundingClientRect()]),
    ...lines
      .filter(({ element }) => element.closest(READ_CLEAR))
      .map((line) => [line.element, line]),
  ];
  for (const notice of root.querySelectorAll(NOTICES)) {
    if (!isShown(notice)) continue;
    for (const [element, box] of keptClear) {
      if (!notice.contains(element) && liesOver(notice, element, box))
        found.add(`covered: ${quote(element)} by ${nameOf(notice)}`);
    }
  }

  /** Whether an element lies on a layer of its own, such as a banner, that hides the other. */
  function hides(element, other) {
    let backed = false;
    for (let e = element; !e.contains(other); e = e.parentElement) {
      const { backgroundColor, backgroundImage, position, zIndex } = getComputedStyle(e);
      backed ||= !/, 0(\.[0-7]\d*)?\)$/.test(backgroundColor) || backgroundImage !== 'none';
      const floats = /fixed|sticky|absolute/.test(position) || zIndex !== 'auto';
      if (backed && floats && e.offsetWidth > 96) return true;
    }
    return false;
  }
  for (const [i, a] of lines.entries()) {
    for (const b of lines.slice(0, i)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (a.node === b.node || across <= SLACK || down <= SLACK) continue;
      if (hides(a.element, b.element) || hides(b.element, a.element)) continue;
      found.add(`overprinted: ${quote(a.element, a.node.data)}, ${quote(b.element, b.node.data)}`);
    }
  }

  const places = [...document.querySelectorAll('*')].map((e) => [e, e.scrollLeft, e.scrollTop]);
  const middleOf = (e) => {
    const { x, y, width, height } = e.getClientRects()[0] ?? e.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  for (const field of root.querySelectorAll('button, a[href], input, select, summary')) {
    const control = field.closest('label') ?? field;
    if (!isShown(control) || field.disabled || control.closest('[inert]')) continue;
    const [x, y] = middleOf(control);
    const { cutBy } = clip(control, { left: x, right: x, top: y, bottom: y });
    if (!cutBy && control.contains(document.elementFromPoint(x, y))) continue;
    control.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
    const hit = document.elementFromPoint(...middleOf(control));
    if (cutBy || !control.contains(hit)) {
      found.add(`out of reach: ${quote(control)}, behind ${nameOf(cutBy ?? hit ?? root)}`);
    }
  }
  for (const [e, left, top] of places) {
    if (e.scrollLeft !== left || e.scrollTop !== top) e.scrollTo(left, top);
  }
  return [...found];
}

/** Chooses a language as another tab would, and waits until it is drawn. It runs in the page. */
async function speak({ language, stored }) {
  const key = 'kumi.preferences';
  localStorage.setItem(key, stored);
  dispatchEvent(new StorageEvent('storage', { key }));
  // An animation's frames go on where the page's clock is stopped.
  do await document.body.animate(null, 1).finished;
  while (document.documentElement.lang !== language);
}

/**
 * The misfits in each of `LANGUAGES`, on a small phone either way up, on a television and with text
 * at 200%. With `FIT_SHOTS`, a folder gets a picture of each, under `label`.
 */
export async function listMisfits(page: Page, label: string, screens = SCREENS) {
  await servePseudoLanguage(page);
  const before = { ...page.viewportSize(), text: 16 };
  const cdp = await devtools(page);
  const [spoken, preferences] = await page.evaluate(() => [
    document.documentElement.lang,
    localStorage.getItem('kumi.preferences')?.replace(/^\d+ \d+ /, '') ?? '{}',
  ]);
  const choose = (language) => {
    const json = JSON.stringify({ ...JSON.parse(preferences), language });
    return page.evaluate(speak, { language, stored: `1 ${checksum(json)} ${json}` });
  };
  const resize = async ({ width, height, text }, scale = 0.1) => {
    await cdp.send('Page.setFontSizes', { fontSizes: { standard: text } });
    // The page is laid out at this size, but painted small, in a window that stays as it is.
    await cdp.send('Emulation.setDeviceMetricsOverride', {
      width,
      height,
      screenWidth: width,
      screenHeight: height,
      deviceScaleFactor: 1,
      mobile: false,
      scale,
      dontSetVisibleSize: true,
    });
  };
  await page.evaluate(`window.findMisfits ??= ${findMisfits}; null`);
  const misfits = new Map<string, string>();
  for (const [index, language] of LANGUAGES.entries()) {
    await choose(language);
    // The next language begins at the size that is on show, which saves laying it out again.
    for (const screen of index % 2 ? screens.toReversed() : screens) {
      // A phone on its side has the same shape to mirror, and less room.
      if (screen === TELEVISION && directionOf(language) === 'rtl') continue;
      await resize(screen);
      const size = `${screen.width}x${screen.height}${screen.text > 16 ? ' large text' : ''}`;
      const found = await page.evaluate(async () => {
        await document.body.animate(null, 1).finished;
        await document.fonts.ready;
        return window.findMisfits();
      });
      for (const misfit of found)
        misfits.set(`${size} ${misfit}`, `${size} ${language}: ${misfit}`);
      if (found.length > 0 && process.env.FIT_SHOTS) {
        await page.setViewportSize({ width: screen.width, height: screen.height });
        await page.screenshot({
          path: `${process.env.FIT_SHOTS}/${label} ${size} ${language}.png`,
        });
        await page.setViewportSize({ width: before.width, height: before.height });
        // Or the browser would take a second request for this screen as already met.
        await resize(before);
      }
    }
  }
  await resize(before, 1);
  await choose(spoken);
  return [...misfits.values()];
}
