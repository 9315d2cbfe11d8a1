// Draws the installed game's icons from icon.svg: npx vite-node -c vitest.config.ts scripts/icons.ts
import { chromium } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { findChromium, QUIET_FLAGS } from './chromium.js';

const FOLDER = 'src/web/public';
const CLOTH = '#fbf5e6';

/** Launchers cut their own shape from a full square. A mask may keep only the middle 80%. */
const ICONS = [
  { name: 'icon-192', size: 192, scale: 1, ground: 'none' },
  { name: 'icon-512', size: 512, scale: 1, ground: 'none' },
  { name: 'icon-maskable', size: 512, scale: 0.86, ground: CLOTH },
  { name: 'icon-apple', size: 180, scale: 1, ground: CLOTH },
];

const svg = readFileSync('src/web/icon.svg', 'utf8');
const browser = await chromium.launch({ executablePath: findChromium(), args: QUIET_FLAGS });
const page = await browser.newPage();
for (const { name, size, scale, ground } of ICONS) {
  await page.setViewportSize({ width: size, height: size });
  const style = `body{margin:0;background:${ground}}svg{display:block;scale:${scale}}`;
  await page.setContent(`<style>${style}</style>${svg}`);
  await page.screenshot({ path: `${FOLDER}/${name}.png`, omitBackground: true });
}
await browser.close();
