// Draws the installed game's icons from icon.svg, and the picture for link previews from the built
// home screen: npx vite-node -c vitest.config.ts scripts/icons.ts
import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { CLOTH } from '../src/art/palette.js';
import { startServer } from '../test/support/server.js';
import { findChromium, QUIET_FLAGS } from './chromium.js';

const FOLDER = 'src/web/public';

/** Launchers cut their own shape from a full square. A mask may keep only the middle 80%. */
const ICONS = [
  { name: 'icon-192', size: 192, scale: 1, ground: 'none' },
  { name: 'icon-512', size: 512, scale: 1, ground: 'none' },
  { name: 'icon-maskable', size: 512, scale: 0.86, ground: CLOTH },
  { name: 'icon-apple', size: 180, scale: 1, ground: CLOTH },
];

const svg = readFileSync('src/web/ui/icon.svg', 'utf8');
const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
const page = await browser.newPage();
for (const { name, size, scale, ground } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  const style = `body{margin:0;background:${ground}}svg{display:block;scale:${scale}}`;
  await page.setContent(`<style>${style}</style>${svg}`);
  await page.screenshot({ path: `${FOLDER}/${name}.png`, omitBackground: true });
}

const server = await startServer();
const home = await browser.newPage({
  viewport: { width: 1200, height: 630 },
  colorScheme: 'dark',
  reducedMotion: 'reduce',
  bypassCSP: true,
});
await home.goto(server.url);
await home.locator('.wordmark').waitFor();
const titleAlone = `
  main.page.home { display: flex; }
  main.page.home > :not(.title) { display: none; }
  main.page.home > .title { margin: auto; scale: 1.8; }
  .home .logo, .home .tagline { display: block; }`;
await home.addStyleTag({ content: titleAlone });
await home.screenshot({ path: `${FOLDER}/preview.jpg`, quality: 85 });
await server.stop();
await browser.close();
