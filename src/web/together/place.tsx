import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { solve } from '../../cards/solve.js';
import { announce } from '../app/announcer.js';
import { Cloth } from '../cloth/cloth.js';
import { tableWords } from '../cloth/speech.js';
import { Tray } from '../cloth/tray.js';
import { cue } from '../feel/cue.js';
import { PatternPicture } from '../pictures/pattern.js';
import { ActionButton, useRoundAction } from '../table/action.js';
import { wrongCallLines } from '../table/headlines.js';
import { isolated, seatName } from '../table/names.js';
import { ClothNote, TrayNote } from '../table/notes.js';
import { usePlayer, usePointers, type Player } from '../table/player.js';
import { RefusalNote } from '../table/refusal.js';
import { faultsOf, Result } from '../table/result.js';
import { Seat } from '../table/seats.js';
import type { Sheet } from '../table/sheets.js';
import { useTableKeys } from '../table/table-keys.js';
import type { Table } from '../table/table.js';
import { HandTools } from '../table/tools.js';
import { usePress } from '../ui/press.js';
import { styleOf } from './area.js';
import type { PlaceArea } from './arrangement.js';
import { togetherWords } from './words.js';

const NOWHERE = { current: null };

interface PlaceProps {
  /** As this player sees it. */
  table: Table;
  /** As everyone sees it. */
  everyone: Table;
  area: PlaceArea;
  /** A keyboard plays at one place at a time: the last to have had the focus. */
  hasKeys: boolean;
  onFocus: () => void;
  open: (sheet: Sheet) => void;
}

/** One player's cloth, tray and buttons, turned to face them, with their own copy of the result. */
export function Place(props: PlaceProps): JSX.Element {
  const { table, everyone, area } = props;
  const player = usePlayer(table);
  const { hand, finishing } = player;
  const { own, seats, result } = table.view.value;
  const seat = seats.find((other) => other.seat === own?.seat);
  const name = seatName(everyone, seat?.seat ?? 0);
  const action = useRoundAction(player);
  const root = usePointers<HTMLElement>(hand);
  useTableKeys(props.hasKeys ? root : NOWHERE, { player, action, open: props.open });
  useOwnCommentary(player, name);
  const finish = usePress(() => (finishing.value = true));

  const covered = result !== null && !finishing.value;
  const winner = result?.winner === own?.seat;
  const badge = <ul class="seats">{seat && <Seat table={everyone} seat={seat} />}</ul>;
  const tray = (
    <div class="pile tray-pile">
      <Tray hand={hand} />
      <TrayNote player={player} />
      {covered && !winner && (
        <button class="button" {...finish}>
          {tableWords.value.finishMine}
        </button>
      )}
    </div>
  );
  const flags = {
    mirrored: area.mirrored,
    notched: area.notch > 0,
    'one-row': area.oneRow,
    'shows-result': covered,
    winner,
  };
  const classes = Object.entries(flags).flatMap(([flag, on]) => (on ? flag : []));
  return (
    <section
      ref={root}
      class={['place', ...classes].join(' ')}
      style={{ ...styleOf(area), '--side': `${area.cloth}px`, '--notch': `${area.notch}px` }}
      data-player={seat?.seat}
      aria-label={`${seat?.seat} ${name}`}
      onFocusIn={props.onFocus}
    >
      <div class="by-cloth">
        {area.seatAbove && badge}
        <div class="pile cloth-pile">
          <Cloth hand={hand} faults={faultsOf(player.wrongCall.value)} />
          {!covered && <ClothNote player={player} />}
          {covered && <Result table={table} result={result} />}
          <RefusalNote table={table} />
        </div>
        {area.trayBelow && tray}
      </div>
      <div class="beside-cloth">
        {!area.seatAbove && badge}
        {seat?.handicap.outlines && <OwnCard player={player} />}
        {!area.trayBelow && tray}
        <div class="hand-buttons">
          <HandTools hand={hand} />
          <ActionButton action={action} />
        </div>
      </div>
    </section>
  );
}

/** The card in the middle is everyone's, so the outlines of a handicap go on a copy. */
function OwnCard({ player: { table, finishing } }: { player: Player }): JSX.Element {
  const { card, result, set } = table.view.value;
  const shown = card ?? (finishing.value ? result?.card : null);
  const pattern = shown?.pattern;
  const outlines = useMemo(() => pattern && solve(pattern, set)[0], [pattern, set]);
  return (
    <div class="own-card">
      {shown && (
        <PatternPicture
          pattern={shown.pattern}
          outlines={outlines}
          label={tableWords.value.handicaps.outlines}
        />
      )}
    </div>
  );
}

/** Says what concerns one player alone, with their name, since everyone hears it. */
function useOwnCommentary(player: Player, name: string): void {
  const t = tableWords.value;
  const say = (text: string): void => announce(togetherWords.value.to(isolated(name), text));
  const { own } = player.table.view.value;
  const [wrongCall, finished] = [own?.wrongCall, player.finished.value];
  useLayoutEffect(() => {
    if (!wrongCall) return;
    say([...wrongCallLines(wrongCall), t.atFault(wrongCall.cells)].join(' '));
    cue('wrong');
  }, [wrongCall?.layout]);
  useLayoutEffect(() => {
    if (!finished) return;
    say(t.finished);
    cue('right');
  }, [finished]);
}
