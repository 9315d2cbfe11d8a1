import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fold } from '../../../match/event.js';
import { BOT_LABELS } from '../../../text/labels.js';
import { say } from '../../platform/i18n.js';
import { saveSlot, unfinishedMatches } from '../../play/local/saves.js';
import { numberedName } from '../../play/table/names.js';
import { Button } from '../../ui/button.js';

/** Every match that is under way, each told apart by its players and their cards. */
export function Unfinished(): JSX.Element {
  const [matches] = useState(() =>
    unfinishedMatches().flatMap(({ id, link }) => {
      const save = saveSlot(id).read();
      return save ? { link, names: save.notes.names, seats: fold(save.log).seats } : [];
    }),
  );
  return (
    <>
      {matches.map(({ link, names, seats }) => (
        <Button key={link} href={link}>
          <span>
            {t`Continue your match`}
            {seats.map(({ seat, bot, cards }) => (
              <span key={seat}>
                {' · '}
                <bdi>
                  {bot ? say(BOT_LABELS[bot]) : names ? names[seat] || numberedName(seat) : t`You`}
                </bdi>{' '}
                ({cards.length})
              </span>
            ))}
          </span>
        </Button>
      ))}
    </>
  );
}
