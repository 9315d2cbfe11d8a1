import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { announce } from '../app/announcer.js';
import { nextTask } from '../app/next-task.js';
import { loadWords } from '../app/words.js';
import { Cloth } from '../cloth/cloth.js';
import { tableWords } from '../cloth/speech.js';
import { Tray } from '../cloth/tray.js';
import { cue } from '../feel/cue.js';
import { IconButton } from '../ui/icon.js';
import { useScreenTitle } from '../ui/page.js';
import { ActionButton, useRoundAction, type RoundAction } from './action.js';
import { CardPlace } from './card.js';
import { useCommentary } from './commentary.js';
import { ClothNote, TrayNote } from './notes.js';
import { usePointers, type Player } from './player.js';
import { RefusalNote } from './refusal.js';
import { faultsOf, Result } from './result.js';
import { Seats } from './seats.js';
import { Sheets, type Sheet } from './sheets.js';
import { useTableKeys, type ModeKey } from './table-keys.js';
import './table.css';
import { HandTools, TableTools } from './tools.js';

export interface TableScreenProps {
  /** From `usePlayer(table)`. */
  player: Player;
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
  /** Buttons under a result. */
  afterRound?: ComponentChildren;
  /** More for the menu. */
  menu?: ComponentChildren;
  /** In the place of the round's own action. */
  action?: RoundAction | undefined;
  keys?: readonly ModeKey[] | undefined;
  /** What "Leave" does, if not go home. */
  onLeave?: () => void;
}

/** The one table screen. Modes differ in the table behind it, and in these few parts. */
export function TableScreen(props: TableScreenProps): JSX.Element {
  const t = tableWords.value;
  const { player, title } = props;
  const { table, hand, finishing, finished } = player;
  const view = table.view.value;
  const { result, own } = view;
  const [sheet, open] = useState<Sheet | null>(null);
  const roundAction = useRoundAction(player);
  const action = props.action ?? roundAction;
  const root = usePointers<HTMLElement>(hand);
  useTableKeys(root, { player, action, open, extra: props.keys });
  useCommentary(table);
  useEffect(() => {
    if (!finished.value) return;
    announce(t.finished);
    cue('right');
  }, [finished.value]);
  const [later, setLater] = useState<typeof import('../progress/after-round.js')>();
  useLayoutEffect(() => {
    if (!result || !table.rounds) return;
    nextTask()
      .then(() => import('../progress/after-round.js'))
      .then(async (module) => {
        if (!table.keepsScore) module.recordRound(view);
        await loadWords();
        setLater(module);
      })
      .catch(console.error);
  }, [table, result?.round]);

  const covered = result !== null && !finishing.value;
  const wasRight = result?.calls.some((c) => c.seat === own?.seat && c.verdict === 'correct');
  const mayFinish = own !== null && !wasRight && view.seats.length > 1;
  const touchable = action.kind === 'call' || action.kind === 'turn';
  return (
    <main ref={root} class="table-room" data-phase={view.phase}>
      <h1 ref={useScreenTitle(title)} class="unseen" tabIndex={-1}>
        {title}
      </h1>
      <div class={covered ? 'table covered' : 'table'}>
        <CardPlace view={view} keep={finishing.value} onTouch={touchable ? action.run : undefined}>
          {props.overCard}
        </CardPlace>
        <div class="side">{props.side ?? <Seats table={table} />}</div>
        <Cloth hand={hand} faults={faultsOf(player.wrongCall.value)}>
          {props.overCloth}
        </Cloth>
        {props.note ?? <ClothNote player={player} goal={props.goal} />}
        <Tray hand={hand} />
        <TrayNote player={player} />
        {covered && (
          <Result
            table={table}
            result={result}
            headline={props.headline}
            corner={<IconButton icon="menu" label={t.menu} onClick={() => open('menu')} />}
          >
            {mayFinish && (
              <button class="button" onClick={() => (finishing.value = true)}>
                {t.finishMine}
              </button>
            )}
            {later && <later.ReplayButton table={table} />}
            {props.afterRound}
          </Result>
        )}
        <ActionButton action={action} />
        <div class="tools">
          <TableTools open={open} />
          <HandTools hand={hand} />
        </div>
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
