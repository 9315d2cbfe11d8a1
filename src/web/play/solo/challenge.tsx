import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { nameFault } from '../../../protocol/name.js';
import { chooseLook, present } from '../../data/players/players.js';
import { useProgress } from '../../data/progress/use-progress.js';
import { slot } from '../../platform/storage.js';
import { Button } from '../../ui/button.js';
import { Dialog } from '../../ui/dialog.js';
import { Face } from '../../ui/face.js';
import { LookField } from '../../ui/fields/look-field.js';
import { NameField, usableName } from '../../ui/fields/name-field.js';
import { PlayerName } from '../../ui/player-tile.js';
import { linkTo, ShareButton } from '../../ui/share.js';
import { freshTag, noteSent, senderOf } from './friends.js';
import { formatGhost, LINK_LIMIT, type Ghost } from './ghost-link.js';

/** Absent while the player's own name serves, and empty if they want none. */
const chosenName = slot<string>('challenge-name', 1);

function signedName(): string | undefined {
  return chosenName.read() ?? (present.value.name || undefined);
}

interface ChallengeProps {
  ghost: Ghost | null;
  /** Goes before the link. */
  text?: string;
  primary?: boolean;
}

/** Shares a run as a link, with the player's face and, if they have one, their name. */
export function Challenge({ ghost, ...props }: ChallengeProps): JSX.Element | null {
  return ghost && <SignedLink ghost={ghost} {...props} />;
}

function SignedLink({ ghost, text, primary }: ChallengeProps & { ghost: Ghost }): JSX.Element {
  const [signing, setSigning] = useState(false);
  const [spareTag] = useState(freshTag);
  const sender = senderOf(ghost, spareTag, useProgress().swaps);
  const [name, look] = [signedName(), present.value.look];
  const start = linkTo('ghost/');
  const signed = { ...ghost, name: usableName(name ?? '') || null, look, sender };
  const url = start + formatGhost(signed, LINK_LIMIT - 1 - start.length);
  const label = name ? t`Sent as ${name}: change` : t`Add my name`;
  return (
    <>
      <ShareButton
        label={ghost.against === null ? t`Challenge a friend` : t`Send my run back`}
        url={url}
        text={text}
        primary={primary}
        onShare={() => noteSent(ghost, sender)}
      />
      <Button class="signature" label={label} onClick={() => setSigning(true)}>
        <Face of={look} />
        {name && <PlayerName name={name} />}
        {name === undefined && <span>{t`Add my name`}</span>}
      </Button>
      {signing && <Signature onClose={() => setSigning(false)} />}
    </>
  );
}

function Signature({ onClose }: { onClose: () => void }): JSX.Element {
  const [typed, setTyped] = useState(() => signedName() ?? '');
  const look = present.value.look;
  function close(): void {
    if (typed && typed === present.value.name) chosenName.remove();
    else if (nameFault(typed) !== 'name-too-long') chosenName.write(usableName(typed));
    onClose();
  }
  return (
    <Dialog title={t`Who is it from?`} onClose={close}>
      <form
        class="stack"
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
