import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { announce } from '../app/announcer.js';
import { tableWords } from '../cloth/speech.js';
import { cue } from '../feel/cue.js';
import type { RoundAction } from '../table/action.js';
import { usePlayer } from '../table/player.js';
import { TableScreen } from '../table/table-screen.js';
import { Tool } from '../table/tools.js';
import type { CardRun } from './award.js';
import { HintOnCloth, HintPointer } from './hint-marks.js';
import { RunClock } from './parts.js';
import { isSolved } from './run.js';
import type { SoloTable } from './solo-table.js';
import { hintText, useHints } from './use-hints.js';
import { formatTime, soloWords } from './words.js';

const BULB = 'M9.5 20.5h5M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8z';

interface SoloScreenProps<Notes> {
  table: SoloTable<Notes>;
  title: string;
  /** On the cloth, before the card is turned. */
  goal?: string;
  hints?: boolean;
  /** For a clock that counts down. */
  until?: number;
  /** Beside the clock. */
  tool?: ComponentChildren;
  /** Under the clock, while no hint is on show. */
  children: ComponentChildren;
  /** These three are for when the run has ended. */
  headline: string;
  afterRound: ComponentChildren;
  next: Omit<RoundAction, 'kind'>;
  /** More for the menu. */
  menu?: ComponentChildren;
  onLeave?: () => void;
}

/** The table screen with a clock and hints in the place of the seats. */
export function SoloScreen<Notes>(props: SoloScreenProps<Notes>): JSX.Element {
  const { table } = props;
  useLayoutEffect(() => table.play(), [table]);
  return <Seated key={table.takeovers.value} {...props} />;
}

function Seated<Notes>(props: SoloScreenProps<Notes>): JSX.Element {
  const [t, words] = [soloWords.value, tableWords.value];
  const { table, headline } = props;
  const { run, pause } = table;
  const player = usePlayer(table);
  const { shown, ask } = useHints(table, player);
  const askHint = props.hints ? ask : undefined;

  const wasEnded = useRef(run.ended);
  useEffect(() => {
    if (run.ended && !wasEnded.current) {
      announce(headline);
      if (!isSolved(run)) cue('void');
    }
    wasEnded.current = run.ended;
  }, [run.ended]);

  const side = (
    <div class="solo-side">
      <div class="solo-bar">
        <RunClock table={table} until={props.until} />
        {pause && (
          <Tool
            icon="pause"
            label={words.pause}
            pressed={run.paused}
            onPress={() => pause(!run.paused)}
          />
        )}
        {pause && props.hints && (
          <Tool
            icon={BULB}
            label={!shown?.hint ? t.hint : shown.advising ? t.why : t.showMe}
            onPress={askHint}
          />
        )}
        {pause && props.tool}
      </div>
      {shown ? (
        <p class="solo-hint">{hintText(shown)}</p>
      ) : (
        <div class="solo-info">{props.children}</div>
      )}
    </div>
  );
  const showsResult = run.ended && !player.finishing.value;
  return (
    <TableScreen
      player={player}
      title={props.title}
      goal={props.goal}
      side={side}
      overCard={<HintPointer cell={shown?.hint?.onCard} />}
      overCloth={<HintOnCloth shown={shown} />}
      headline={headline}
      afterRound={props.afterRound}
      menu={
        <>
          {props.menu}
          {props.hints && <p class="quiet">{t.hintHelp}</p>}
        </>
      }
      action={showsResult ? { kind: 'other', ...props.next } : undefined}
      keys={askHint && [{ key: 'h', label: t.hint, run: askHint }]}
      onLeave={props.onLeave}
    />
  );
}

/** How a run at a single card ended. */
export function cardHeadline(run: CardRun): string {
  const t = soloWords.value;
  if (!isSolved(run)) return t.givenUp;
  const time = formatTime(run.clock);
  return run.hinted ? t.builtWithHelp(time) : run.notes?.best ? t.newBest(time) : t.built(time);
}
