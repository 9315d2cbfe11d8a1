import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { solve } from '../../../cards/solve.js';
import { isUncovered } from '../../../rules/face.js';
import { announce } from '../../ui/announcer.js';
import { Cloth } from '../../play/cloth/cloth.js';
import { Button } from '../../ui/button.js';
import { InHand } from '../../play/cloth/in-hand.js';
import { Tray } from '../../play/cloth/tray.js';
import { cue } from '../../ui/cue.js';
import { MixChart } from '../../ui/mix-chart.js';
import { PatternPicture } from '../../ui/pictures/pattern.js';
import { ActionButton, useRoundAction } from '../../play/table/action.js';
import { Coaching } from '../../play/table/coaching.js';
import { Edge } from '../../play/table/edge.js';
import { Finale } from '../../play/table/finale.js';
import { wrongCallSpeech } from '../../play/table/headlines.js';
import { useCardInSight } from '../../play/table/memory.js';
import { isolated, seatName } from '../../play/table/names.js';
import { ClothNote, TrayNote, WrongCallCheck } from '../../play/table/notes.js';
import { useBuilder, usePointers, type Builder } from '../../play/table/builder.js';
import { RefusalNote } from '../../play/table/refusal.js';
import { Result } from '../../play/table/result.js';
import { Seat } from '../../play/table/seats.js';
import type { Sheet } from '../../play/table/table-keys.js';
import { Shouts } from '../../play/table/shouts.js';
import { championShown } from '../../play/table/summary.js';
import { useTableKeys } from '../../play/table/table-keys.js';
import type { Table } from '../../play/table/table.js';
import { HandTools } from '../../play/table/tools.js';
import { usePress } from '../../ui/press.js';
import { styleOf } from './area.js';
import type { PlaceArea } from './arrangement.js';

const NOWHERE = { current: null };

interface PlaceProps {
  /** As this player sees it. */
  table: Table;
  /** As everyone sees it. */
  everyone: Table;
  area: PlaceArea;
  /** The clockwise quarter turns at which the card lies, as seen from here. */
  cardTurns: number;
  /** A keyboard plays at one place at a time: the last to have had the focus. */
  hasKeys: boolean;
  onFocus: () => void;
  open: (sheet: Sheet) => void;
}

/** One player's cloth, tray and buttons, turned to face them, with their own copy of the result. */
export function Place(props: PlaceProps): JSX.Element {
  const { table, everyone, area } = props;
  const builder = useBuilder(table);
  const { hand, finishing } = builder;
  const { own, seats, result, phase } = table.view.value;
  const seat = seats.find((other) => other.seat === own?.seat);
  const name = seatName(everyone, seat?.seat ?? 0);
  const action = useRoundAction(builder);
  const root = usePointers<HTMLElement>(hand);
  useTableKeys(props.hasKeys ? root : NOWHERE, { builder, action, open: props.open });
  useOwnCommentary(builder, name);

  const [mixing, setMixing] = useState(false);
  const closeMixes = usePress(() => setMixing(false));
  // The chart gives way to the countdown and to the verdict.
  useLayoutEffect(() => setMixing(false), [phase]);

  const covered = result !== null && !finishing.value;
  const champion = championShown(table);
  const winner = result?.winner === own?.seat;
  const badge = (
    <div class="badge">
      <ul class="seats">{seat && <Seat table={everyone} seat={seat} brief />}</ul>
      <Button
        icon="mixes"
        label={t`Mixes`}
        aria-pressed={mixing}
        multiTouch
        onClick={() => setMixing(!mixing)}
      />
    </div>
  );
  const tray = (
    <div class="pile tray-pile">
      <Tray hand={hand} />
      <TrayNote builder={builder} cardTurns={props.cardTurns} />
      {covered && builder.mayFinish.value && (
        <Button multiTouch onClick={() => (finishing.value = true)}>
          {t`Finish mine`}
        </Button>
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
  const style = { ...styleOf(area), '--side': `${area.cloth}px`, '--notch': `${area.notch}px` };
  return (
    <>
      <section
        ref={root}
        class={['place', ...classes].join(' ')}
        style={style}
        data-player={seat?.seat}
        aria-label={`${seat?.seat} ${name}`}
        onFocusIn={props.onFocus}
      >
        <div class="by-cloth">
          {area.seatAbove && badge}
          <div class="pile cloth-pile">
            <Cloth hand={hand}>
              <WrongCallCheck builder={builder} cardTurns={props.cardTurns} />
            </Cloth>
            <Edge table={table} />
            <Coaching builder={builder} shared />
            {!covered && <ClothNote builder={builder} />}
            {covered &&
              (champion ? (
                <Finale table={table} champion={champion} place={own?.seat} />
              ) : (
                <Result
                  table={table}
                  result={result}
                  cloth={builder.clothAtEnd()}
                  cardTurns={props.cardTurns}
                />
              ))}
            {mixing && (
              <div class="own-mixes" {...closeMixes}>
                <MixChart />
              </div>
            )}
            <Shouts table={table} builder={builder} shared />
            <RefusalNote table={table} />
          </div>
          {area.trayBelow && tray}
        </div>
        <div class="beside-cloth">
          {!area.seatAbove && badge}
          {seat?.handicap.outlines && <OwnCard builder={builder} />}
          {!area.trayBelow && tray}
          <div class="hand-buttons">
            <HandTools hand={hand} />
            <ActionButton action={action} />
          </div>
        </div>
      </section>
      {/* An empty copy of the place, which can lie over the other places too. */}
      <div class={area.mirrored ? 'over-place mirrored' : 'over-place'} style={style}>
        <div class="by-cloth">
          {area.seatAbove && <div class="badge" />}
          <InHand hand={hand} />
          {area.trayBelow && <div class="tray-pile" />}
        </div>
      </div>
    </>
  );
}

/** The card in the middle is everyone's, so the outlines of a handicap go on a copy. */
function OwnCard({ builder: { table, finishing } }: { builder: Builder }): JSX.Element {
  const { result, set } = table.view.value;
  const shown = useCardInSight(table.view.value) ?? (finishing.value ? result?.card : null);
  const pattern = shown?.pattern;
  const outlines = useMemo(
    () => (pattern && isUncovered(pattern) ? solve(pattern, set)[0] : undefined),
    [pattern, set],
  );
  return (
    <div class="own-card">
      {shown && (
        <PatternPicture pattern={shown.pattern} outlines={outlines} label={t`Sees outlines`} />
      )}
    </div>
  );
}

/** Says what concerns one player alone, with their name, since everyone hears it. */
function useOwnCommentary(builder: Builder, name: string): void {
  const tell = (text: string): void =>
    announce(t`${{ name: isolated(name) }}: ${{ message: text }}`);
  const { own } = builder.table.view.value;
  const [wrongCall, finished] = [own?.wrongCall, builder.finished.value];
  useLayoutEffect(() => {
    if (!wrongCall) return;
    tell(wrongCallSpeech(wrongCall));
    cue('wrong');
  }, [wrongCall?.layout]);
  useLayoutEffect(() => {
    if (!finished) return;
    tell(t`You built it!`);
    cue('right');
  }, [finished]);
}
