import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { RoundRecord } from '../../../match/match.js';
import { hasMoves } from '../../../match/trace.js';
import type { SetName } from '../../../rules/kumi.js';
import { VERDICT_LABELS } from '../../../text/labels.js';
import { formatTime } from '../../platform/format.js';
import { say } from '../../platform/i18n.js';
import { Button } from '../../ui/button.js';
import { Choice } from '../../ui/choice.js';
import { Icon } from '../../ui/icon.js';
import type { Captions } from './captions.js';
import { SPEEDS, usePlayback, type Playback } from './playback.js';
import { frameAt, reelOf, seatsIn } from './reel.js';
import './replay.css';
import { Stage } from './stage.js';

const STEP_MS = 100;
const KEY_STEPS: Record<string, number> = { ArrowLeft: -1000, ArrowRight: 1000 };

interface ReplayProps {
  rounds: readonly RoundRecord[];
  set: SetName;
  captions: Captions;
}

export function Replay({ rounds, set, captions }: ReplayProps): JSX.Element | null {
  const [index, setIndex] = useState(0);
  const [speed, setSpeed] = useState<number>(1);
  const record = rounds[index];
  const reels = useMemo(
    () =>
      record ? seatsIn(record).map((seat) => ({ seat, reel: reelOf(record, seat, set) })) : [],
    [record, set],
  );
  const length = (Math.floor((record?.duration ?? 0) / STEP_MS) + 1) * STEP_MS;
  const playback = usePlayback(length, speed);
  if (!record) return null;

  // Without its moves, a round is a still of the layouts that were called.
  const isStill = !hasMoves(record);
  const { playing } = playback;
  const time = isStill ? Infinity : playback.time;
  const step = (by: number): void => {
    setIndex((index + by + rounds.length) % rounds.length);
    playback.seek(0, true);
  };
  return (
    <div class="replay">
      <div class="replay-rounds">
        {rounds.length > 1 && (
          <Button round icon="back" label={t`Previous round`} onClick={() => step(-1)} />
        )}
        <h3 aria-live="polite">{t`Round ${{ number: index + 1 }} of ${{ of: rounds.length }}`}</h3>
        {rounds.length > 1 && (
          <Button round icon="forward" label={t`Next round`} onClick={() => step(1)} />
        )}
      </div>
      <Stage
        card={record.card}
        captions={captions}
        cloths={reels.map(({ seat, reel }) => ({
          name: captions.name(seat),
          face: captions.face(seat),
          frame: frameAt(reel, time),
        }))}
      />
      <p class="replay-news" role="status">
        {time < length ? latestCall(captions, record, time) : captions.outcome(record)}
      </p>
      {isStill ? (
        <p class="quiet">{t`Only the calls of this round can be shown.`}</p>
      ) : (
        <>
          <div class="replay-controls">
            <Button
              round
              primary
              icon={playing ? 'pause' : 'play'}
              aria-label={playing ? t`Pause` : t({ message: 'Play', context: 'replay' })}
              onClick={playback.toggle}
            />
            <Scrubber record={record} length={length} playback={playback} />
          </div>
          <Choice
            label={t`Speed`}
            options={SPEEDS}
            value={speed}
            show={(times) => <span dir="ltr">{`${times}×`}</span>}
            onChange={setSpeed}
          />
        </>
      )}
    </div>
  );
}

function latestCall(captions: Captions, { calls }: RoundRecord, time: number): string {
  const call = [...calls].sort((a, b) => a.time - b.time).findLast((made) => made.time <= time);
  if (!call) return '';
  const name = captions.name(call.seat);
  return t`${name}: “Kumi Kumi!” ${{ verdict: say(VERDICT_LABELS[call.verdict]) }}.`;
}

function Scrubber(props: { record: RoundRecord; length: number; playback: Playback }): JSX.Element {
  const { record, length } = props;
  const { time, seek } = props.playback;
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
          aria-label={t`Time in the round`}
          aria-valuetext={formatTime(time, 0)}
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
        {formatTime(Math.min(time, record.duration))}
      </span>
    </>
  );
}
