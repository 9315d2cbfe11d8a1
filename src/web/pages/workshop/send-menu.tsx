import type { JSX } from 'preact';
import { formatDeckFile } from '../../../cards/deck-file.js';
import { formatDeckLink, type LinkedDeck } from '../../data/decks/link.js';
import type { Deck } from '../../data/decks/store.js';
import { download } from '../../platform/download.js';
import { Button } from '../../ui/button.js';
import { linkTo, ShareButton } from '../../ui/share.js';
import { ICONS } from './icons.js';
import { workshopWords } from './words.js';

/** File systems allow 255 bytes, and a character may take four. */
const FILE_NAME_LENGTH = 60;

export function ShareLink({ deck }: { deck: LinkedDeck }): JSX.Element {
  const t = workshopWords.value;
  const link = formatDeckLink(deck);
  if (!link) return <p>{t.tooLargeForLink}</p>;
  return <ShareButton label={t.shareLink} url={linkTo(`deck/${link}`)} />;
}

/** The ways to get a deck out of this browser. */
export function SendMenu({ deck }: { deck: Deck }): JSX.Element {
  const t = workshopWords.value;
  const file = formatDeckFile(deck);
  const name = `${Array.from(deck.title).slice(0, FILE_NAME_LENGTH).join('')}.txt`;
  // Without a byte-order mark, a spreadsheet takes UTF-8 for the system's old encoding.
  const save = (): void => void download(name, `\ufeff${file}`, 'text/plain');
  return (
    <>
      <p>{t.aboutSending}</p>
      <ShareLink deck={deck} />
      <Button icon={ICONS.export} onClick={save}>
        {t.export}
      </Button>
      <ShareButton label={t.copyText} text={file} copyOnly />
    </>
  );
}
