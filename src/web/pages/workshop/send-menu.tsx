import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { formatDeckFile } from '../../../cards/deck-file.js';
import { formatDeckLink, type LinkedDeck } from '../../data/decks/link.js';
import type { Deck } from '../../data/decks/store.js';
import { download } from '../../platform/download.js';
import { Button } from '../../ui/button.js';
import { linkTo, ShareButton } from '../../ui/share.js';
import { ICONS } from './icons.js';

/** File systems allow 255 bytes, and a character may take four. */
const FILE_NAME_LENGTH = 60;

export function ShareLink({ deck }: { deck: LinkedDeck }): JSX.Element {
  const link = formatDeckLink(deck);
  if (!link) return <p>{t`This deck is too big for a link. Send it as a file.`}</p>;
  return <ShareButton label={t`Share a link`} url={linkTo(`deck/${link}`)} />;
}

/** The ways to get a deck out of this browser. */
export function SendMenu({ deck }: { deck: Deck }): JSX.Element {
  const file = formatDeckFile(deck);
  const name = `${Array.from(deck.title).slice(0, FILE_NAME_LENGTH).join('')}.txt`;
  // Without a byte-order mark, a spreadsheet takes UTF-8 for the system's old encoding.
  const save = (): void => void download(name, `\ufeff${file}`, 'text/plain');
  return (
    <>
      <p>{t`The link and the file hold the cards themselves. Later changes won’t reach them.`}</p>
      <ShareLink deck={deck} />
      <Button icon={ICONS.export} onClick={save}>
        {t`Save as a file`}
      </Button>
      <ShareButton label={t`Copy as text`} text={file} copyOnly />
    </>
  );
}
