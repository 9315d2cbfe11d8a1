import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { RoundRecord } from '../../match/trace.js';
import { replayText } from '../../text/replay/index.js';
import { words } from '../app/words.js';
import { tableWords } from '../cloth/speech.js';
import { formatSeconds } from '../table/clock.js';
import { roundHeadline } from '../table/headlines.js';
import { isolated, seatName } from '../table/names.js';
import type { Table } from '../table/table.js';
import { Choice } from '../ui/choice.js';
import { Icon, IconButton } from '../ui/icon.js';
import { SPEEDS, usePlayback, type Playback } from './playback.js';
import { frameAt, reelOf } from './reel.js';
import './replay.css';
import { Stage } from './stage.js';

export const replayWords = words(replayText);

const STEP_MS = 100;
const KEY_STEPS: Record<string, number> = { ArrowLeft: -1000, ArrowRight: 1000 };
const FORWARD = 'M10 5l7 7-7 7';

interface ReplayProps {
  table: Table;
  rounds: readonly RoundRecord[];
}

export function Replay({ table, rounds }: ReplayProps): JSX.Element | null {
  const t = replayWords.value;
  const { set } = table.view.value;
  const [index, setIndex] = useState(0);
  const [speed, setSpeed] = useState<number>(1);
  const record = rounds[index];
  const reels = useMemo(
    () =>
      Object.keys(record?.traces ?? {})
        .map(Number)
        .flatMap((seat) => (record ? [{ seat, reel: reelOf(record, seat, set) }] : [])),
    [record, set],
  );
  const length = (Math.floor((record?.duration ?? 0) / STEP_MS) + 1) * STEP_MS;
  const playback = usePlayback(length, speed);
  if (!record) return null;

  const { time, playing } = playback;
  const step = (by: number): void => {
    setIndex((index + by + rounds.length) % rounds.length);
    playback.seek(0, true);
  };
  return (
    <div class="replay">
      <div class="replay-rounds">
        {rounds.length > 1 && <IconButton icon="back" label={t.earlier} onClick={() => step(-1)} />}
        <h3 aria-live="polite">{t.round(index + 1, rounds.length)}</h3>
        {rounds.length > 1 && <IconButton icon={FORWARD} label={t.later} onClick={() => step(1)} />}
      </div>
      <Stage
        card={record.card}
        cloths={reels.map(({ seat, reel }) => ({
          name: seatName(table, seat),
          frame: frameAt(reel, time),
        }))}
      />
      <p class="replay-news" role="status">
        {time < length ? latestCall(table, record, time) : roundHeadline(table, record)}
      </p>
      <div class="replay-controls">
        <button
          class="button round primary"
          aria-label={playing ? t.pause : t.play}
          onClick={playback.toggle}
        >
          <Icon icon={playing ? 'pause' : 'play'} />
        </button>
        <Scrubber record={record} length={length} playback={playback} />
      </div>
      <Choice
        label={t.speed}
        options={SPEEDS}
        value={speed}
        show={(times) => `${times}×`}
        onChange={setSpeed}
      />
    </div>
  );
}

function latestCall(table: Table, { calls }: RoundRecord, time: number): string {
  const call = calls.toSorted((a, b) => a.time - b.time).findLast((made) => made.time <= time);
  if (!call) return '';
  const name = isolated(seatName(table, call.seat));
  return replayWords.value.calls(name, tableWords.value.verdicts[call.verdict]);
}

function Scrubber(props: { record: RoundRecord; length: number; playback: Playback }): JSX.Element {
  const { record, length } = props;
  const { time, seek } = props.playback;
  const { seconds } = tableWords.value;
  return (
    <>
      <div class="replay-track">
        {record.calls.map((call, i) => (
          <span
            key={i}
            class={call.verdict === 'correct' ? 'right' : 'wrong'}
            style={{ '--at': call.time / length }}
          >
            <Icon icon={call.verdict === 'correct' ? 'check' : 'close'} />
          </span>
        ))}
        <input
          type="range"
          aria-label={replayWords.value.time}
          aria-valuetext={seconds(formatSeconds(time, 0))}
          max={length}
          step={STEP_MS}
          value={time}
          onInput={(event) => seek(event.currentTarget.valueAsNumber, false)}
          onKeyDown={(event) => {
            const by = KEY_STEPS[event.key];
            if (by === undefined) return;
            event.preventDefault();
            seek(time + by, false);
          }}
        />
      </div>
      <span class="replay-time" aria-hidden="true">
        {seconds(formatSeconds(Math.min(time, record.duration)))}
      </span>
    </>
  );
}
