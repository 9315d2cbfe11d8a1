import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Cloth } from '../cloth/cloth.js';
import { Button } from '../../ui/button.js';
import { InHand } from '../cloth/in-hand.js';
import { Tray } from '../cloth/tray.js';
import { cue } from '../../ui/cue.js';
import { useScreenTitle } from '../../ui/screen.js';
import { ActionButton, useRoundAction, type RoundAction } from './action.js';
import { CardPlace } from './card.js';
import { tell, useCommentary } from './commentary.js';
import { Coaching } from './coaching.js';
import { Edge } from './edge.js';
import { Finale } from './finale.js';
import { ClothNote, TrayNote, WrongCallCheck } from './notes.js';
import { usePointers, type Builder } from './builder.js';
import { RefusalNote } from './refusal.js';
import { ReplayButton } from './replay-button.js';
import { Result } from './result.js';
import { Seats } from './seats.js';
import { Sheets } from './sheets.js';
import { Shouts } from './shouts.js';
import { championShown } from './summary.js';
import { useTableKeys, type ModeKey, type Sheet } from './table-keys.js';
import './table.css';
import { HandTools, TableTools } from './tools.js';

export interface TableScreenProps {
  /** From `useBuilder(table)`. */
  builder: Builder;
  title: string;
  /** In the place of the seats. */
  side?: ComponentChildren;
  /** SVG over the cloth, 100 units to a cell. */
  overCloth?: ComponentChildren;
  /** In the place of the usual note over the cloth. */
  note?: ComponentChildren;
  /** SVG over the card's pattern, in the same units. */
  overCard?: ComponentChildren;
  /** On the cloth before the first card, in the place of the match's goal. */
  goal?: string | undefined;
  /** In the place of the usual headline of a result. */
  headline?: string | undefined;
  /** In the place of the result, for a game that ends with no champion. It is given the menu button. */
  finale?: ((corner: ComponentChildren) => JSX.Element) | undefined;
  /** Under that headline. */
  award?: ComponentChildren;
  /** Buttons under a result. */
  afterRound?: ComponentChildren;
  /** More for the menu. */
  menu?: ComponentChildren;
  /** In the place of the round's own action. */
  action?: RoundAction | undefined;
  keys?: readonly ModeKey[] | undefined;
  /** For a screen that teaches by itself: it has no tips. */
  uncoached?: boolean;
  /** A hint is on the cloth, so tips keep out of its way. */
  hinted?: true | undefined;
  /** What "Leave" does, if not go home. */
  onLeave?: () => void;
}

/** The one table screen. Modes differ in the table behind it, and in these few parts. */
export function TableScreen(props: TableScreenProps): JSX.Element {
  const { builder, title } = props;
  const { table, hand, finishing, finished } = builder;
  const view = table.view.value;
  const { result } = view;
  const [sheet, open] = useState<Sheet | null>(null);
  const roundAction = useRoundAction(builder);
  const action = props.action ?? roundAction;
  const root = usePointers<HTMLElement>(hand);
  useTableKeys(root, { builder, action, open, extra: props.keys });
  useCommentary(table);
  useEffect(() => {
    if (!finished.value) return;
    tell(t`You built it!`);
    cue('right');
  }, [finished.value]);

  // A match that is won because every rival has gone may end with no round's result.
  const covered = (result !== null || championShown(table) !== null) && !finishing.value;
  const mayFinish = builder.mayFinish.value && view.seats.length > 1;
  const touchable = action.kind === 'call' || action.kind === 'turn';
  const champion = covered ? championShown(table) : null;
  const ended = champion !== null || (covered && props.finale !== undefined);
  const corner = <Button round icon="menu" label={t`Menu`} onClick={() => open('menu')} />;
  const buttons = covered && (
    <>
      {mayFinish && (
        <Button icon="build" onClick={() => (finishing.value = true)}>{t`Finish mine`}</Button>
      )}
      <ReplayButton table={table} />
      {props.afterRound}
    </>
  );
  return (
    <main ref={root} class="table-room" data-phase={view.phase}>
      <h1 ref={useScreenTitle(title, ended)} class="unseen" tabIndex={-1}>
        {title}
      </h1>
      <div
        class={ended ? 'table covered ended' : covered ? 'table covered' : 'table'}
        data-hinted={props.hinted}
      >
        <CardPlace
          view={view}
          keep={finishing.value || (view.phase === 'over' && !ended)}
          onTouch={touchable ? action.run : undefined}
        >
          {props.overCard}
        </CardPlace>
        {champion && <Finale table={table} champion={champion} corner={corner} />}
        {covered && props.finale?.(corner)}
        <div class="side">{props.side ?? <Seats table={table} />}</div>
        <Cloth hand={hand}>
          <WrongCallCheck builder={builder} />
          {props.overCloth}
        </Cloth>
        <Edge table={table} />
        {!props.uncoached && <Coaching builder={builder} />}
        {props.note ?? <ClothNote builder={builder} goal={props.goal} />}
        <Tray hand={hand} />
        <TrayNote builder={builder} />
        {ended && <div class="row">{buttons}</div>}
        {result && covered && !ended && (
          <Result
            table={table}
            result={result}
            headline={props.headline}
            award={props.award}
            cloth={builder.clothAtEnd()}
            corner={corner}
          >
            {buttons}
          </Result>
        )}
        <Shouts table={table} builder={builder} />
        <ActionButton action={action} />
        <div class="tools">
          <TableTools open={open} />
          <HandTools hand={hand} />
        </div>
        <InHand hand={hand} />
        <RefusalNote table={table} />
      </div>
      {sheet && (
        <Sheets table={table} sheet={sheet} open={open} keys={props.keys} onLeave={props.onLeave}>
          {props.menu}
        </Sheets>
      )}
    </main>
  );
}
