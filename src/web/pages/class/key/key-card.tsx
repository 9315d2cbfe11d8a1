import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { amendClass, classesSlot } from '../../../data/classes/kept.js';
import { download } from '../../../platform/download.js';
import type { OpenClass } from '../../../play/classes/open.js';
import { classTitle } from '../../../play/classes/words.js';
import { useInfo } from '../../../play/room/info.js';
import { linkFor } from '../../../play/room/network-choice.js';
import { Button } from '../../../ui/button.js';
import { Confirm } from '../../../ui/confirm.js';
import { QrCode } from '../../../ui/qr-code.js';
import { GAME_NAME } from '../../../ui/screen.js';
import { ShareButton } from '../../../ui/share.js';
import './key-card.css';

/** The keys that have been printed, downloaded or copied in this tab. */
const taken = new Set<string>();

export function printKey(key: string): void {
  taken.add(key);
  window.print();
}

interface KeyCardProps {
  opened: OpenClass;
  isUnsaved: boolean;
  /** The way to print it. */
  children: ComponentChildren;
}

/** The class's key. Until she says that it is saved, it asks her to save it (K1). */
export function KeyCard({ opened, isUnsaved, children }: KeyCardProps): JSX.Element | null {
  const { id, key } = opened;
  const info = useInfo();
  const [isAsking, setAsking] = useState(false);
  if (info === undefined) return null;
  const link = linkFor(info, `key/${key}`);
  const about = t`Whoever has this key can see and change the class. A lost key cannot be recovered, by anyone.`;
  const markSaved = (): void => amendClass(id, { isUnsaved: false });
  const saveFile = (): void => {
    taken.add(key);
    const name = t`${{ title: classTitle(opened) }} (key)`;
    // The byte-order mark makes old editors read it as UTF-8.
    download(
      `${name}.txt`,
      `\uFEFF${GAME_NAME}\r\n${name}\r\n\r\n${link}\r\n\r\n${about}\r\n`,
      'text/plain',
    );
  };
  return (
    <section class={isUnsaved ? 'panel class-key unsaved' : 'panel class-key'}>
      <QrCode text={link} label={t`QR code of the class’s key`} />
      <div class="stack">
        <h2 class="on-screen">{isUnsaved ? t`Save this class’s key` : t`The class’s key`}</h2>
        <p>{about}</p>
        {!classesSlot.isSaved() && (
          <p class="class-fault on-screen">{t`This browser can’t keep the key, so it goes when you close this page.`}</p>
        )}
        <p class="address" data-key={link} dir="ltr" translate={false}>
          {link}
        </p>
        {isAsking && isUnsaved ? (
          <Confirm
            text={t`You haven’t downloaded, printed or copied it here. A browser can forget what it keeps, and the class would then be lost.`}
            yes={t`I have it elsewhere`}
            no={t`Save it now`}
            onYes={markSaved}
            onNo={() => setAsking(false)}
          />
        ) : (
          <div class="row">
            <Button onClick={saveFile}>{t`Download the key`}</Button>
            {children}
            <ShareButton
              label={t`Copy the key`}
              url={link}
              copyOnly
              reachIsShown
              onShare={() => taken.add(key)}
            />
            {isUnsaved && (
              <Button icon="check" onClick={() => (taken.has(key) ? markSaved() : setAsking(true))}>
                {t`I have saved it`}
              </Button>
            )}
          </div>
        )}
      </div>
    </section>
  );
}
