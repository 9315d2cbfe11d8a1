import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Look } from '../../../protocol/face.js';
import type { HeldPass } from '../../data/classes/passes.js';
import { present } from '../../data/players/players.js';
import { navigate } from '../../platform/navigation.js';
import { readAloud } from '../../play/aloud/read-aloud.js';
import { useClassesOffered } from '../../play/classes/offered.js';
import { classFaultLine } from '../../play/classes/words.js';
import { noClasses } from '../../play/homework/inbox.js';
import {
  HomeworkOffer,
  partyLine,
  PartyOffer,
  useLiveSchoolbag,
} from '../../play/homework/offers.js';
import { dropPass } from '../../play/homework/passes.js';
import { EMBLEMS } from '../../play/homework/pictures.js';
import { outbox } from '../../play/homework/stored.js';
import { homeworkLine, unsentWarning, waitingLine } from '../../play/homework/words.js';
import { Button } from '../../ui/button.js';
import { Confirm } from '../../ui/confirm.js';
import { Dialog } from '../../ui/dialog.js';
import { Face } from '../../ui/face.js';
import { lookName, lookOf } from '../../ui/look-name.js';
import { Page } from '../../ui/page.js';
import { Emblem } from '../../ui/pictures/emblem.js';
import { playerName } from '../../ui/player-name.js';
import { PlayerTile } from '../../ui/player-tile.js';
import { Poster } from '../../ui/poster.js';
import { Trouble } from '../../ui/screen.js';
import './overview.css';
import { StateLine } from './state-line.js';
import { WorkWindow } from './work-window.js';

/** The pupil's own page: who they are, what to do next, and what has become of each card. */
export function Overview(): JSX.Element {
  const bag = useLiveSchoolbag();
  const { passes, work, toDo, unsent, party } = bag;
  const player = present.value;
  const [leaving, setLeaving] = useState<HeldPass>();
  const endings = passes.flatMap(({ ended }) => (ended ? classFaultLine(ended) : []));
  const rest = work.length > 0 ? t`All done!` : t`No homework just now`;
  const line = party ? partyLine() : toDo[0] ? homeworkLine(toDo.length) : (endings[0] ?? rest);
  const isShown = passes.length > 0 && !noClasses.value;
  useLayoutEffect(() => (isShown ? readAloud(line) : undefined), [line, isShown]);
  // A pupil who has come by their pass may be offline by the time that they go home.
  useLayoutEffect(() => void import('../../play/homework/for-pupil.js').catch(() => undefined), []);
  if (noClasses.value) return <Trouble message={classFaultLine(noClasses.value)} />;
  if (passes.length === 0) return <NoPass />;

  const states = work.flatMap(({ cards }) => cards.map(({ state }) => state));
  // Where the pass's face is not the player's own, a pass that went to the wrong player shows.
  const whose = (classId: string): Look | undefined => {
    const held = passes.find((one) => one.class === classId);
    const look = held && lookOf({ seat: held.number, look: held.look });
    return look && lookName(look) !== lookName(player.look) ? look : undefined;
  };
  const isAtRest = toDo.length === 0 && endings.length === 0;
  return (
    <Page title={t`Homework`} wide class="homework">
      <div class="panel homework-pupil">
        <PlayerTile as="div" upright face={player.look} name={playerName(player)} />
        {passes.map((held) => (
          <Ended key={held.class} held={held} isMain={!party && toDo.length === 0} />
        ))}
        {isAtRest && <h2>{rest}</h2>}
        {party && <PartyOffer code={party} />}
        <HomeworkOffer bag={bag} primary={!party} />
        <div role="status">
          {unsent > 0 && <StateLine state="waiting" text={waitingLine(unsent)} />}
          {states.includes('refused') && <StateLine state="refused" />}
          {states.includes('arrived') && (
            <StateLine
              state="arrived"
              text={
                unsent === 0 && states.every((state) => state === 'arrived')
                  ? t`Your teacher has it all`
                  : t`Your teacher has the cards with a tick`
              }
            />
          )}
        </div>
        {isAtRest && (
          <Button primary={!party} icon="play" onClick={() => navigate('play')}>{t`Play`}</Button>
        )}
      </div>
      <div class="homework-windows">
        {work.map((one) => (
          <WorkWindow key={`${one.class} ${one.id}`} work={one} whose={whose(one.class)} />
        ))}
        {work.length === 0 && <Emblem pattern={isAtRest ? EMBLEMS.homework : EMBLEMS.pass} />}
      </div>
      <footer>
        {passes.map((held) => (
          <Button key={held.class} onClick={() => setLeaving(held)}>
            <Face of={lookOf({ seat: held.number, look: held.look })} />
            {t`Remove the pass of ${{ name: nameOn(held) }}`}
          </Button>
        ))}
      </footer>
      {leaving && <RemovePass held={leaving} onClose={() => setLeaving(undefined)} />}
    </Page>
  );
}

function nameOn({ number, look }: HeldPass): string {
  return lookName(lookOf({ seat: number, look }));
}

/** An erased pass goes once the pupil has read this. Any other waits for its successor. */
function Ended({ held, isMain }: { held: HeldPass; isMain: boolean }): JSX.Element | null {
  if (!held.ended) return null;
  return (
    <>
      <p role="alert">{classFaultLine(held.ended)}</p>
      {held.ended === 'pass-erased' ? (
        <Button
          primary={isMain}
          icon="check"
          onClick={() => dropPass(present.peek().id, held.class)}
        >
          {t`OK`}
        </Button>
      ) : (
        <Button primary={isMain} icon="keys" href="#/join">{t`Type the code`}</Button>
      )}
    </>
  );
}

function RemovePass({ held, onClose }: { held: HeldPass; onClose: () => void }): JSX.Element {
  const { id } = present.value;
  const unsent = outbox.of(id).filter((one) => one.class === held.class).length;
  function remove(): void {
    onClose();
    dropPass(id, held.class);
  }
  return (
    <Dialog title={t`Your pass`} onClose={onClose}>
      <Confirm
        text={t`Remove this pass from this device? Your teacher keeps what has arrived, and the pass still works if you scan it again.`}
        yes={t`Remove`}
        no={t`Cancel`}
        onYes={remove}
        onNo={onClose}
      >
        {unsent > 0 && <strong role="alert">{unsentWarning(unsent)}</strong>}
      </Confirm>
    </Dialog>
  );
}

function NoPass(): JSX.Element {
  const isOffered = useClassesOffered();
  if (isOffered === false) return <Trouble message={classFaultLine('no-server')} />;
  return (
    <Page title={t`Homework`} wide>
      <Poster pattern={EMBLEMS.pass}>
        <h2>{t`Scan the pass from your teacher, or type its code.`}</h2>
        <Button primary icon="keys" href="#/join">{t`Type the code`}</Button>
      </Poster>
    </Page>
  );
}
