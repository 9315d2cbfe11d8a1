import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { generateCard } from '../../../../cards/generate.js';
import { OWN_SEAT } from '../../../../match/solo.ruleset.js';
import type { SetName } from '../../../../rules/kumi.js';
import { newSave, type Save } from '../../../play/local/save.js';
import { useGame } from '../../../play/local/use-game.js';
import { faceUp, soloSetup, solveOf } from '../../../play/solo/try.js';
import { useBuilder } from '../../../play/table/builder.js';
import type { Table } from '../../../play/table/table.js';
import { TableScreen, type TableScreenProps } from '../../../play/table/table-screen.js';

interface ExtraCardsProps extends Pick<TableScreenProps, 'side' | 'menu' | 'onLeave'> {
  set: SetName;
  /** The party's own, for its host. */
  pause: Table['pause'];
  /** Shown for now in the place of the extra card, which is kept as it is. */
  instead: JSX.Element | null;
}

/** Fresh cards for someone who is waiting. They are played in this page, and score nothing (P5). */
export function ExtraCards({ set, pause, instead, ...parts }: ExtraCardsProps): JSX.Element {
  const deal = (round: number): Save<null> =>
    faceUp(newSave(soloSetup(set, generateCard(set, 'mixed', Math.random), round), null));
  const game = useGame({}, () => deal(1));
  const { match } = game;
  const next = (): void => game.replace(deal(match.round.number + 1));
  const local = game.tableFor(OWN_SEAT);
  // The party goes on behind the menu, and "Pause" means the party.
  const table = useMemo((): Table => ({ ...local, pause, hold: undefined }), [local]);
  const builder = useBuilder(table);
  return (
    instead ?? (
      <TableScreen
        {...parts}
        builder={builder}
        title={t`Extra card`}
        headline={solveOf(match) ? t`You built it!` : t`Here is how it goes`}
        action={
          match.result ? { kind: 'other', label: t`Play an extra card`, run: next } : undefined
        }
      />
    )
  );
}
