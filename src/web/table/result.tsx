import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Call, RoundResult } from '../../match/match.js';
import { parseCell, type Cell } from '../../rules/cell.js';
import type { SetName } from '../../rules/kumi.js';
import { parseLayout } from '../../rules/layout.js';
import { nextTask } from '../app/next-task.js';
import { tableWords } from '../cloth/speech.js';
import { LayersPicture } from '../pictures/layers.js';
import { LayoutPicture } from '../pictures/layout.js';
import { PatternPicture } from '../pictures/pattern.js';
import { Icon } from '../ui/icon.js';
import { formatSeconds } from './clock.js';
import { matchHeadline, roundHeadline } from './headlines.js';
import { cardName, seatName } from './names.js';
import './result.css';
import type { Table } from './table.js';

export function faultsOf(call: Call | null): Cell[] {
  return call?.cells.flatMap((name) => parseCell(name) ?? []) ?? [];
}

interface ResultProps {
  table: Table;
  result: RoundResult;
  /** In the place of the usual headline. */
  headline?: string | undefined;
  /** Beside the headline. */
  corner?: ComponentChildren;
  /** Buttons, under the pictures. */
  children?: ComponentChildren;
}

/** The end of a round: the card, and beside it every called layout with its verdict (J11). */
export function Result({ table, result, headline, corner, children }: ResultProps): JSX.Element {
  const t = tableWords.value;
  const { set, phase, champion, own } = table.view.value;
  const over = phase === 'over' && champion !== null;
  const rank = ({ seat, verdict }: Call): number =>
    verdict === 'correct' ? (seat === result.winner ? 0 : 1) : seat === own?.seat ? 2 : 3;
  const calls = result.calls.toSorted((a, b) => rank(a) - rank(b) || a.time - b.time);
  // Close calls need more figures to tell them apart.
  const digits = calls.filter(({ verdict }) => verdict === 'correct').length > 1 ? 3 : 1;
  const tiles = 1 + calls.length + (result.winner === null ? 1 : 0);
  return (
    <section class="result" data-verdict={calls[0]?.verdict}>
      <header>
        <h2 key={over} class={over ? 'champion' : undefined}>
          {over && <span aria-hidden="true">🏆 </span>}
          {headline ?? (over ? matchHeadline(table, champion) : roundHeadline(table, result))}
        </h2>
        {corner}
      </header>
      <div class="tiles" data-tiles={tiles > 6 ? 'many' : tiles}>
        <div>
          <Tile caption={cardName(result.card) || t.theCard}>
            <PatternPicture pattern={result.card.pattern} />
          </Tile>
          {result.winner === null && (
            <Tile caption={t.solution}>
              <LayersPicture layout={parseLayout(result.solution, set)} />
            </Tile>
          )}
          {calls.map((call, i) => (
            <CallTile
              key={i}
              call={call}
              name={seatName(table, call.seat)}
              set={set}
              digits={digits}
            />
          ))}
        </div>
      </div>
      <div class="row">{children}</div>
    </section>
  );
}

function CallTile(props: { call: Call; name: string; set: SetName; digits: number }): JSX.Element {
  const t = tableWords.value;
  const { call } = props;
  const layout = parseLayout(call.layout, props.set);
  const right = call.verdict === 'correct';
  const detail = (
    <span class={right ? 'right' : 'wrong'}>
      <Icon icon={right ? 'check' : 'close'} />
      {right ? t.seconds(formatSeconds(call.time, props.digits)) : t.verdicts[call.verdict]}
    </span>
  );
  return (
    <Tile caption={props.name} detail={detail}>
      {right ? (
        <LayersPicture layout={layout} />
      ) : (
        <LayoutPicture layout={layout} faults={faultsOf(call)} />
      )}
    </Tile>
  );
}

interface TileProps {
  caption: string;
  detail?: ComponentChildren;
  children: ComponentChildren;
}

/** Its picture comes in a task of its own: all at once, a verdict would stall a slow phone. */
function Tile({ caption, detail, children }: TileProps): JSX.Element {
  const [drawn, setDrawn] = useState(false);
  useLayoutEffect(() => void nextTask().then(() => setDrawn(true)), []);
  return (
    <figure>
      {drawn ? children : <svg class="picture" />}
      <figcaption>
        <bdi>{caption}</bdi>
        {detail}
      </figcaption>
    </figure>
  );
}
