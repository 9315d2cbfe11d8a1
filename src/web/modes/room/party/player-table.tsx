import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { RoundResult } from '../../../../match/match.js';
import type { RemoteTable } from '../../../play/room/remote-table.js';
import type { Visit } from '../../../play/room/visit.js';
import type { RoundAction } from '../../../play/table/action.js';
import { useBuilder } from '../../../play/table/builder.js';
import { useSecondsLeft } from '../../../play/table/clock.js';
import { rightCallOf } from '../../../play/table/story.js';
import { timeText } from '../../../play/table/summary.js';
import { TableScreen } from '../../../play/table/table-screen.js';
import type { Table } from '../../../play/table/table.js';
import { tell } from '../../../play/table/commentary.js';
import { cue } from '../../../ui/cue.js';
import { Icon } from '../../../ui/icon.js';
import { DialogNews } from '../parts/bar.js';
import { useLeave } from '../parts/leave.js';
import { isHost } from '../parts/wording.js';
import { cardLine, Clock, useWait } from './clock.js';
import { ExtraCards } from './extra-cards.js';
import { HostMenu } from './host-menu.js';
import { Badge, OwnName } from './player-pages.js';
import type { PlayProps } from './props.js';
import { goalLine, isEmpty, Scores } from './scores.js';
import { builtSoFarLine, lookOf, nameOf, personAt } from './words.js';

/** A player's table in a party, and their extra cards once they have finished (P5). */
export function PlayerTable(props: PlayProps): JSX.Element {
  const { visit, room, party, table: remote } = props;
  const view = remote.view.value;
  const { phase, paused, round, own, set } = view;
  const builder = useBuilder(useMemo(() => worded(remote, visit), [remote]));
  const [extraIn, setExtraIn] = useState<number | null>(null);
  const leaving = useLeave(
    visit,
    t`If you leave, you lose your place. If you join again, your score starts afresh.`,
  );
  const wait = useWait(props);
  const blocked = useSecondsLeft(view, phase === 'racing' ? own?.callWait : null);
  const calling = visit.ownCall.pending.value !== undefined;
  const built = phase === 'racing' && own?.standing === 'called' && !calling;
  const waiting = built || (phase === 'racing' && own?.standing === 'aside');
  useEffect(() => {
    if (!built) return;
    tell(t`You built it!`);
    cue('right');
  }, [built]);

  function action(): RoundAction | undefined {
    if (paused || builder.finishing.value) return undefined;
    if (calling && !visit.connection.online)
      return { kind: 'other', label: t`Your call will go as soon as you’re back online` };
    if (waiting)
      return { kind: 'other', label: t`Play an extra card`, run: () => setExtraIn(round) };
    if (blocked) return { kind: 'other', label: t`Call again in ${{ seconds: blocked }} s` };
    if (phase !== 'turning' || isHost(room)) return undefined;
    return {
      kind: 'other',
      label: wait === null ? t`Waiting for the host…` : t`Next card in ${{ seconds: wait }} s`,
    };
  }

  const hosting = isHost(room);
  const menu = (
    <>
      <DialogNews visit={visit} />
      {leaving.question}
      {hosting ? <HostMenu {...props} /> : <OwnName {...props} />}
    </>
  );
  // A party cannot go on without its host (P1), so the host's "Leave" goes home and keeps the seat.
  const onLeave = hosting ? undefined : leaving.onLeave;
  const side = (news: string | false): JSX.Element => (
    <div class="party-side">
      <Badge {...props} />
      <p>{news || cardLine(props)}</p>
      <Clock {...props} />
    </div>
  );
  const { board } = party;
  const screen = (
    <TableScreen
      builder={builder}
      title={t`Party`}
      goal={t`Copy the card with all six Kumi, then call!`}
      headline={view.result ? builder.table.headlineOf?.(view.result) : undefined}
      side={side(
        blocked
          ? t`No points lost! Mend it while you wait.`
          : view.result !== null && board?.scoring === 'together' && goalLine(board),
      )}
      award={<Standings {...props} />}
      note={built && !paused ? <Built {...props} /> : undefined}
      action={action()}
      menu={menu}
      onLeave={onLeave}
    />
  );
  if (!waiting || extraIn !== round) return screen;
  return (
    <ExtraCards
      set={set}
      side={side(t`Just for fun, while the others finish.`)}
      menu={menu}
      onLeave={onLeave}
      pause={remote.pause}
      instead={paused ? screen : null}
    />
  );
}

/** What the big screen shows between cards, since there may be none. The goal is in the side panel. */
function Standings({ room, party: { board } }: PlayProps): JSX.Element | null {
  if (!board || board.scoring === 'together' || isEmpty(board)) return null;
  return (
    <div class="party-standings" role="group" aria-label={t`Scores`} tabIndex={0}>
      <Scores room={room} board={board} />
    </div>
  );
}

function Built({ party }: PlayProps): JSX.Element {
  return (
    <div class="cloth-note">
      <b aria-hidden="true">
        <Icon icon="check" />
      </b>
      <p>{t`You built it!`}</p>
      {party.tally.built > 1 && <p>{builtSoFarLine(party.tally.built)}</p>}
    </div>
  );
}

/** The room's table, with a party's names and headlines. */
function worded(remote: RemoteTable, visit: Visit): Table {
  const person = (seat: number): ReturnType<typeof personAt> | null =>
    visit.room.value && personAt(visit.room.value, seat);
  return {
    view: remote.view,
    refusal: remote.refusal,
    savedLayout: () => remote.savedLayout(),
    send: (action) => remote.send(action),
    move: (layout) => remote.move(layout),
    nameOf(seat) {
      const found = person(seat);
      return found && nameOf(found);
    },
    lookOf(seat) {
      const found = person(seat);
      return found && lookOf(found);
    },
    headlineOf: (result) =>
      remote.voidHeadline(result.round) ?? headlineOf(result, remote.view.value.own?.seat ?? null),
    get pause() {
      return remote.pause;
    },
  };
}

function headlineOf(result: RoundResult, seat: number | null): string {
  if (result.winner === null && result.reason === 'restart')
    return t`No winner: the server restarted or froze`;
  const call = rightCallOf(result, seat);
  if (!call) return t`Here is how it goes`;
  const time = timeText(call.time);
  return result.winner === seat ? t`You were first, in ${time}!` : t`You built it in ${time}!`;
}
