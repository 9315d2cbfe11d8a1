import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Idea } from '../../../cards/ideas.js';
import { keptClass } from '../../data/classes/kept.js';
import { navigate } from '../../platform/navigation.js';
import { askClass } from '../../play/classes/api.js';
import { openKept } from '../../play/classes/open.js';
import { isShutOut } from '../../play/classes/refusals.js';
import { classFaultLine } from '../../play/classes/words.js';
import { faultOf, sendLesson, type Reason } from '../../play/room/api.js';
import { keepSeat } from '../../play/room/kept.js';
import { Button } from '../../ui/button.js';
import { Trouble } from '../../ui/screen.js';
import { RoomTrouble, Waiting } from './parts/trouble.js';

/** Goes to a class's party as its host. The server makes one, unless one is on (K6). */
export function ClassParty({ id, lesson }: { id: string; lesson?: Idea | undefined }): JSX.Element {
  const [reason, setReason] = useState<Reason | null>(null);
  useLayoutEffect(() => {
    if (reason) return;
    let wanted = true;
    hostParty(id, lesson).then(
      (code) => wanted && navigate(`room/${code}`, true),
      (error: unknown) => setReason(faultOf(error).reason),
    );
    return () => (wanted = false);
  }, [reason]);

  const retry = (): void => setReason(null);
  if (!reason) return <Waiting message={t`Making your room…`} />;
  if (reason === 'outdated') return <RoomTrouble fault={{ reason }} retry={retry} />;
  return (
    <Trouble message={classFaultLine(reason)}>
      {!isShutOut(reason) && <Button primary onClick={retry}>{t`Try again`}</Button>}
      {keptClass(id) && <Button href={`#/class/${id}`}>{t`Open the class`}</Button>}
    </Trouble>
  );
}

async function hostParty(id: string, idea: Idea | undefined): Promise<string> {
  const { proof } = await openKept(id);
  const { code, secret } = await askClass('party', { proof });
  keepSeat({ code, secret, hosts: 'party', class: id, nameless: true, removed: undefined });
  if (idea) {
    await sendLesson({ code, secret, idea }).catch((error: unknown) => {
      // A party that has begun keeps its cards.
      if (faultOf(error).reason !== 'in-match') throw error;
    });
  }
  return code;
}
