import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameFault } from '../../../protocol/name.js';
import { chooseLook, present } from '../../data/players/players.js';
import { slot } from '../../platform/storage.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Face } from '../../ui/face.js';
import { LookField } from '../../ui/fields/look-field.js';
import { NameField, usableName } from '../../ui/fields/name-field.js';
import { linkTo, ShareButton } from '../../ui/share.js';
import { formatGhost, LINK_LIMIT, type Ghost } from './ghost-link.js';

/** Absent until the player has been asked, and empty if they gave none. */
const chosenName = slot<string>('challenge-name', 1);

interface ChallengeProps {
  ghost: Ghost | null;
  /** Goes before the link. */
  text?: string;
}

/** Shares a run as a link, with the player's face and, if they give one, their name. */
export function Challenge({ ghost, text }: ChallengeProps): JSX.Element | null {
  const [signing, setSigning] = useState(false);
  if (!ghost) return null;
  const [name, look] = [chosenName.read(), present.value.look];
  const start = linkTo('ghost/');
  const signed = { ...ghost, name: usableName(name ?? '') || null, look };
  const url = start + formatGhost(signed, LINK_LIMIT - 1 - start.length);
  const label = name ? t`Sent as ${name}: change` : t`Add my name`;
  return (
    <>
      <ShareButton
        label={ghost.against === null ? t`Challenge a friend` : t`Send my run back`}
        url={url}
        text={text}
      />
      <Button class="signature" label={label} onClick={() => setSigning(true)}>
        <Face of={look} />
        {name === undefined && <span>{t`Add my name`}</span>}
      </Button>
      {signing && <Signature onClose={() => setSigning(false)} />}
    </>
  );
}

function Signature({ onClose }: { onClose: () => void }): JSX.Element {
  const [typed, setTyped] = useState(() => chosenName.read() ?? '');
  const look = present.value.look;
  function close(): void {
    if (nameFault(typed) !== 'name-too-long') chosenName.write(usableName(typed));
    onClose();
  }
  return (
    <Dialog title={t`Who is it from?`} onClose={close}>
      <form
        class="stack signature-form"
        onSubmit={(event) => {
          event.preventDefault();
          close();
        }}
      >
        <p>{t`Your challenges carry your face, and a name if you like. Anyone with the link can see them.`}</p>
        <NameField fallback={t`You`} value={typed} onChange={setTyped} />
        <LookField value={look} onChange={chooseLook} />
        <Button type="submit" primary>
          {t({ message: 'Done', context: 'close a form' })}
        </Button>
      </form>
    </Dialog>
  );
}
