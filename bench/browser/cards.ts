import { build } from 'vite';
import type { Device } from './rig.js';
import type { CardTimes } from './cards-in-page.js';

/** Times the generator and the hints in the page, bundled as the page bundles them. */
export async function timeCards({ page }: Device): Promise<CardTimes> {
  const lib = {
    entry: 'bench/browser/cards-in-page.ts',
    name: 'bench',
    formats: ['iife' as const],
  };
  const built = await build({ configFile: false, logLevel: 'warn', build: { lib, write: false } });
  const code = Array.isArray(built) ? built[0]?.output[0].code : undefined;
  return page.evaluate<CardTimes>(`${code ?? ''}; bench.timeCards()`);
}
