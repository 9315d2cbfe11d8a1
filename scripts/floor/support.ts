import { createRequire } from 'node:module';
import type { CompatData, Identifier } from '@mdn/browser-compat-data';
import { FLOOR } from './browsers.js';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data') as CompatData;

/** Features that the page does without where they are missing, and how. */
const OPTIONAL: Readonly<Record<string, string>> = {
  'api.Navigator.wakeLock': 'the screen may sleep',
  'api.WakeLock': 'the screen may sleep',
  'api.WakeLockSentinel': 'the screen may sleep',
  'api.Navigator.vibrate': 'nothing vibrates',
  'api.Navigator.share': 'a link is copied, and a file downloaded',
  'api.Navigator.canShare': 'a file is downloaded',
  'api.Window.requestIdleCallback': 'a timer is used',
  'api.Document.fullscreenEnabled': 'full screen is not offered',
  'api.Document.fullscreenElement': 'full screen is not offered',
  'api.Document.exitFullscreen': 'full screen is not offered',
  'api.Element.requestFullscreen': 'full screen is not offered',
  'api.Navigator.userActivation': 'sound is tried anyway',
  'api.UserActivation': 'sound is tried anyway',
  'api.Screen.orientation': 'a shared table turns with the picture',
  'api.ScreenOrientation': 'a shared table turns with the picture',
  'css.properties.content-visibility': 'it only saves work',
  'css.properties.justify-content.safe': 'the content starts at the top',
  'css.properties.print-color-adjust': 'the prefixed form stands beside it',
  'css.properties.break-after.avoid': 'a printed heading may end a page',
  'css.properties.text-wrap': 'lines break as usual',
  'css.properties.word-break.auto-phrase': 'Japanese lines break as in a book',
  'css.properties.forced-color-adjust': 'Safari has no forced colours',
  'css.properties.-webkit-tap-highlight-color': 'only touch screens have it',
  'css.properties.-webkit-touch-callout': 'only iOS has it',
};

export interface Finding {
  readonly line: number;
  readonly message: string;
}

/** Why a feature, named as in MDN's compatibility data, may not be used. Unknown names pass. */
function objection(path: string): string | undefined {
  const keys = path.split('.');
  if (keys.some((_, i) => keys.slice(0, i + 1).join('.') in OPTIONAL)) return undefined;
  const feature = keys.reduce<Identifier | undefined>(
    (parent, key) => parent?.[key],
    data as unknown as Identifier,
  );
  const support = feature?.__compat?.support;
  if (!support) return undefined;
  // The build adds the prefixes that styles need. Nothing adds them to scripts.
  const mayPrefix = keys[0] === 'css';
  const lacking = Object.entries(FLOOR).filter(
    ([browser, floor]) =>
      ![support[browser as keyof typeof FLOOR] ?? []]
        .flat()
        .filter((entry) => !entry.flags && !entry.alternative_name && (mayPrefix || !entry.prefix))
        .some((entry) => parseFloat(String(entry.version_added).replace('≤', '')) <= floor),
  );
  if (lacking.length === 0) return undefined;
  return `${path} is not in ${lacking.map((browser) => browser.join(' ')).join(' or ')}`;
}

export function findings(line: number, paths: readonly string[]): Finding[] {
  return paths.flatMap((path) => objection(path) ?? []).map((message) => ({ line, message }));
}
