import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { generateCard } from '../../../../cards/generate.js';
import { OWN_SEAT } from '../../../../match/solo.ruleset.js';
import type { SetName } from '../../../../rules/kumi.js';
import { newSave, type Save } from '../../../play/local/save.js';
import { useGame } from '../../../play/local/use-game.js';
import { faceUp, soloSetup, solveOf } from '../../../play/solo/try.js';
import { useBuilder } from '../../../play/table/builder.js';
import { TableScreen, type TableScreenProps } from '../../../play/table/table-screen.js';

type ExtraCardsProps = Pick<TableScreenProps, 'side' | 'menu' | 'onLeave'> & { set: SetName };

/** Fresh cards for someone who is waiting. They are played in this page, and score nothing (P5). */
export function ExtraCards({ set, ...parts }: ExtraCardsProps): JSX.Element {
  const deal = (round: number): Save<null> =>
    faceUp(newSave(soloSetup(set, generateCard(set, 'mixed', Math.random), round), null));
  const game = useGame({}, () => deal(1));
  const { match } = game;
  const next = (): void => game.replace(deal(match.round.number + 1));
  return (
    <TableScreen
      {...parts}
      builder={useBuilder(game.tableFor(OWN_SEAT))}
      title={t`Extra card`}
      headline={solveOf(match) ? t`You built it!` : t`Here is how it goes`}
      action={match.result ? { kind: 'other', label: t`Play an extra card`, run: next } : undefined}
    />
  );
}
