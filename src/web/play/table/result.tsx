import { t } from '@lingui/core/macro';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { timeOf, type Call, type RoundResult } from '../../../match/match.js';
import { parseLayout, type Layout } from '../../../rules/layout.js';
import { turnsOf } from '../../../rules/pattern.js';
import { Button } from '../../ui/button.js';
import { callDetail } from '../../ui/call-detail.js';
import { Check } from '../../ui/pictures/check.js';
import { colourOf, Face } from '../../ui/face.js';
import { Icon } from '../../ui/icon.js';
import { LayersPicture } from '../../ui/pictures/layers.js';
import { Ground, LayoutPicture } from '../../ui/pictures/layout.js';
import { PatternPicture } from '../../ui/pictures/pattern.js';
import { Subject } from '../../ui/pictures/subject.js';
import { closenessLine, roundHeadline } from './headlines.js';
import { Later } from './later.js';
import { seatFace, seatName } from './names.js';
import { CardInResult, ReasonInResult } from './reasons.js';
import './result.css';
import { rightCallOf, showsSolution } from './story.js';
import { timeText } from './summary.js';
import type { Table } from './table.js';

const LAYERS_ICON = 'M12 3l9 5-9 5-9-5zM3 15l9 5 9-5';
/** How long a wrong caller sees their own reason, before the solution of a void round (J9). */
const REASON_TIME = 5_000;

interface ResultProps {
  table: Table;
  result: RoundResult;
  /** In the place of the usual headline. */
  headline?: string | undefined;
  /** Under the headline. */
  award?: ComponentChildren;
  /** The viewer's own, as it was when the round ended. */
  cloth?: Layout;
  /** The clockwise quarter turns at which the viewer sees the card, on a screen laid flat. */
  cardTurns?: number;
  /** In the top corner of the picture. */
  corner?: ComponentChildren;
  /** Buttons, under the words. */
  children?: ComponentChildren;
}

/** The end of a round: the check of the winner's layout, or a solution, and every other call (J11). */
export function Result(props: ResultProps): JSX.Element {
  const { table, result, headline } = props;
  const { own } = table.view.value;
  const rank = ({ seat, verdict }: Call): number =>
    verdict === 'correct' ? (seat === result.winner ? 0 : 1) : seat === own?.seat ? 2 : 3;
  const calls = [...result.calls].sort((a, b) => rank(a) - rank(b) || a.time - b.time);
  // Whoever was set aside for a wrong call sees its reason first: the round may have ended at once.
  const ownFault = calls.findIndex(
    ({ seat, verdict, forgiven }) => seat === own?.seat && verdict !== 'correct' && !forgiven,
  );
  const [chosen, pick] = useState<number | null>();
  const picked = chosen === undefined && ownFault >= 0 ? ownFault : (chosen ?? null);
  useLayoutEffect(() => {
    if (picked === null || chosen !== undefined || result.winner !== null) return;
    const timer = setTimeout(() => pick(null), REASON_TIME);
    return () => clearTimeout(timer);
  }, [chosen]);
  const won = rightCallOf(result, result.winner);
  const shown = picked === null ? won : calls[picked];
  // Close calls need more figures to tell them apart.
  const digits = calls.filter(({ verdict }) => verdict === 'correct').length > 1 ? 3 : 1;
  const line = headline ? null : closenessLine(table, result, props.cloth ?? []);
  const listed = calls.length > (won ? 1 : 0);
  return (
    <section
      class={calls.length > 2 ? 'result crowded' : 'result'}
      data-verdict={calls[0]?.verdict}
    >
      <div>
        <Stage key={picked} {...props} call={shown} />
        <header>
          {result.card.face && showsSolution(result) ? (
            <PatternPicture pattern={result.card.pattern} lifted={result.card.face} />
          ) : (
            won && <Subject card={result.card} alive />
          )}
          <div>
            <h2>{headline ?? roundHeadline(table, result)}</h2>
            {won && !headline && !listed && <b>{timeText(timeOf(won))}</b>}
            {line && <p>{line}</p>}
            {props.award}
          </div>
        </header>
        {listed && (
          <div class="calls">
            {calls.map((call, i) => (
              <CallChip
                key={i}
                table={table}
                call={call}
                detail={callDetail(call, digits)}
                shown={call === shown}
                onPress={() => pick(call === shown ? null : i)}
              />
            ))}
          </div>
        )}
        <div class="row">{props.children}</div>
      </div>
    </section>
  );
}

/** One layout at full size: a call's, or without one, the solution of a void round. */
function Stage(props: ResultProps & { call?: Call }): JSX.Element {
  const { table, result, call, corner, cardTurns = 0 } = props;
  const pattern = turnsOf(result.card.pattern)[cardTurns & 3] ?? result.card.pattern;
  const text = call?.layout ?? (result.winner === null ? result.solution : '');
  const layout = parseLayout(text, table.view.value.set);
  const face = call && seatFace(table, call.seat);
  const wrong = call !== undefined && call.verdict !== 'correct';
  const [apart, setApart] = useState(false);
  if (!call && !showsSolution(result)) {
    return (
      <div class="check-stage">
        <Ground />
        <b>{t`This card will come back`}</b>
        <div class="check-buttons">{corner}</div>
      </div>
    );
  }
  return (
    <div class="check-stage" style={{ '--seat': face && colourOf(face) }}>
      <Ground />
      <div class="check-picture">
        <Later>
          {apart ? (
            <LayersPicture layout={layout} flatFor={0} />
          ) : wrong && showsSolution(result) ? (
            <ReasonInResult
              layout={layout}
              pattern={pattern}
              judgement={call}
              card={result.card.pattern}
            />
          ) : (
            <Check layout={layout} pattern={pattern} judgement={call} />
          )}
        </Later>
      </div>
      {!call && <b>{t`One solution`}</b>}
      <div class="check-buttons">
        {corner}
        {face && <Face of={face} />}
        {wrong ? (
          // A mirror image's own picture has the card in it.
          call.verdict !== 'mirrored' && (
            <CardInResult
              card={result.card.pattern}
              layout={layout}
              pattern={pattern}
              label={t`The card`}
            />
          )
        ) : (
          <Button
            round
            icon={LAYERS_ICON}
            label={t`Show the layers`}
            aria-pressed={apart}
            multiTouch
            onClick={() => setApart(!apart)}
          />
        )}
      </div>
    </div>
  );
}

interface CallChipProps {
  table: Table;
  call: Call;
  detail: string;
  shown: boolean;
  onPress: () => void;
}

function CallChip({ table, call, detail, shown, onPress }: CallChipProps): JSX.Element {
  const name = seatName(table, call.seat);
  const right = call.verdict === 'correct';
  return (
    <figure class={right ? 'right' : 'wrong'}>
      <Button
        bare
        aria-label={t`Enlarge: ${name}`}
        aria-pressed={shown}
        multiTouch
        onClick={onPress}
      >
        <Later>
          <LayoutPicture layout={parseLayout(call.layout, table.view.value.set)} />
        </Later>
        <Face of={seatFace(table, call.seat)} />
      </Button>
      <figcaption>
        <bdi translate={false}>{name}</bdi>
        <span>
          <Icon icon={right ? 'check' : 'close'} />
          {detail}
        </span>
      </figcaption>
    </figure>
  );
}
