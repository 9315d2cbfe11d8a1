import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Info } from '../../../protocol/http.js';
import { slot } from '../../platform/storage.js';
import { linkTo } from '../../ui/share.js';
import './network-choice.css';

/** Found again by its name, since a network may give the computer another address from one day to the next. */
const stored = slot<{ name: string; url: string }>('network', 1);
const chosen = signal(stored.read());

/** What links start with: the address that was chosen here, or else the server's best guess. */
function inviteBaseOf({ inviteBase, networks = [] }: Info): string | null {
  const named = networks.filter(({ name }) => name === chosen.value?.name);
  return (named.find(({ url }) => url === chosen.value?.url) ?? named[0])?.url ?? inviteBase;
}

/** A link to `#/to` that other devices can open. Without the server's word it is the page's own. */
export function linkFor(info: Info | null | undefined, to: string): string {
  const base = info && inviteBaseOf(info);
  return base ? `${base}#/${to}` : linkTo(to);
}

/** Shown only at the server's own computer, when that is on several networks. */
export function NetworkChoice({ info }: { info: Info }): JSX.Element | null {
  const { networks } = info;
  if (!networks) return null;
  const choose = (url: string): void => {
    chosen.value = networks.find((network) => network.url === url);
    if (chosen.value) stored.write(chosen.value);
  };
  return (
    <label class="network-choice">
      {t`Phones can’t open it? Try another network:`}
      <select
        class="field"
        translate={false}
        value={inviteBaseOf(info) ?? ''}
        onChange={(event) => choose(event.currentTarget.value)}
      >
        {networks.map(({ name, url }) => (
          <option key={url} value={url}>
            {`${name} (${new URL(url).hostname})`}
          </option>
        ))}
      </select>
    </label>
  );
}
