import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { announce } from '../../../ui/announcer.js';
import { useBuilder } from '../../../play/table/builder.js';
import { TableScreen, type TableScreenProps } from '../../../play/table/table-screen.js';
import { useLeave } from './leave.js';
import { AfterMatch, RoomMenu } from './menu.js';
import type { MatchProps } from './props.js';
import { RoomSeats } from './room-seats.js';
import { leaveWarning } from './warnings.js';

type Parts = Partial<Pick<TableScreenProps, 'title' | 'side' | 'action' | 'afterRound' | 'menu'>>;

/** A player's table in a room. `parts` take the place of a hosted room's. */
export function Match({ parts = {}, ...props }: MatchProps & { parts?: Parts }): JSX.Element {
  const { visit, room, table } = props;
  const { phase, result, own } = table.view.value;
  const { onLeave, question } = useLeave(visit, leaveWarning(room, table.view.value));
  const held = visit.ownCall.pending.value !== undefined && !visit.connection.online;
  useEffect(() => {
    if (held) announce(t`Your call will go as soon as you’re back online`);
  }, [held]);
  useEffect(() => {
    if (phase !== 'turning' || result) return;
    announce(
      own?.turnWait === 0
        ? `${t`The match begins.`} ${t`Your turn to turn over the card.`}`
        : t`The match begins.`,
    );
  }, [table]);

  return (
    <TableScreen
      builder={useBuilder(table)}
      title={parts.title ?? t`Room`}
      side={parts.side ?? <RoomSeats {...props} />}
      action={
        held
          ? { kind: 'other', label: t`Your call will go as soon as you’re back online` }
          : parts.action
      }
      afterRound={parts.afterRound ?? <AfterMatch {...props} />}
      onLeave={onLeave}
      menu={
        <>
          {question}
          {parts.menu ?? <RoomMenu {...props} />}
        </>
      }
    />
  );
}
