import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { say } from '../../platform/i18n.js';
import { Button } from '../../ui/button.js';
import { ROUTE_LABELS } from '../../ui/route-labels.js';

/** What a player sees who has nothing to show yet. */
export function Invitation(): JSX.Element {
  return (
    <section class="panel stack invitation">
      <h2>{t`Your first card is waiting`}</h2>
      <p>{t`Build a card, and your times, wins and stars will start to gather here.`}</p>
      <Button primary icon="play" href="#/play">
        {t`Play`}
      </Button>
      <div class="row">
        {(['daily', 'practice'] as const).map((mode) => (
          <Button key={mode} href={`#/${mode}`}>
            {say(ROUTE_LABELS[mode])}
          </Button>
        ))}
      </div>
    </section>
  );
}
