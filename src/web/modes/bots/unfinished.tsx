import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { fold } from '../../../match/event.js';
import { appWords } from '../../platform/words.js';
import { saveSlot, unfinishedMatches } from '../../play/local/saves.js';
import { Button } from '../../ui/button.js';
import { tableWords } from '../../ui/words.js';

/** Every match that is under way, each told apart by its players and their cards. */
export function Unfinished(): JSX.Element {
  const [t, table] = [appWords.value, tableWords.value];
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
            {t.carryOn}
            {seats.map(({ seat, bot, cards }) => (
              <span key={seat}>
                {' · '}
                <bdi>
                  {bot ? t.bots[bot] : names ? names[seat] || table.player(seat) : table.you}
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
