import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { directionOf } from '../../../text/direction.js';
import { dateLocale, formatTime } from '../../platform/format.js';
import type { Timing } from '../../data/progress/progress.js';
import { trendOf, typical } from '../../data/progress/trend.js';
import { language } from '../../platform/i18n.js';
import { useChild } from '../../play/solo/child.js';
import { Fold } from '../../ui/fold.js';

const SHOWN = 50;
const WIDTH = 320;
const PLOT = { start: 72, end: 312, top: 10, bottom: 140 };
const LINES = [0, 1, 2, 3];
/** Round numbers of seconds from one line to the next. */
const GAPS = [2, 5, 10, 15, 20, 30, 40, 60, 120, 180, 300];

/** A dot for each card, and a line through the typical time. It is told in words and a list too. */
export function Chart({ timings }: { timings: readonly Timing[] }): JSX.Element {
  const shown = timings.slice(-SHOWN);
  const trend = trendOf(shown);
  if (!trend) return <NoChart />;

  const line = shown.map((_, i) => typical(shown.slice(0, i + 1)) ?? 0);
  // A card left lying for an hour rests on the top edge, and does not flatten all the others.
  const highest = Math.min(Math.max(...shown.map(({ time }) => time)), 2 * Math.max(...line));
  const gap = 1000 * (GAPS.find((step) => step * 3000 >= highest) ?? 600);
  const x = (i: number): number =>
    across(PLOT.start + 6 + ((PLOT.end - PLOT.start - 12) * i) / (shown.length - 1));
  const y = (time: number): number =>
    PLOT.bottom - (PLOT.bottom - PLOT.top) * Math.min(1, time / (3 * gap));
  const [from, to] = [formatTime(trend.from), formatTime(trend.to)];
  const trends = {
    steady: t`Nice and steady, at about ${to}.`,
    faster: t`You’re getting faster: from ${from} to ${to}!`,
    slower: t`About ${to} lately, and ${from} before.`,
  };
  return (
    <>
      <p class="trend">{trends[trend.direction]}</p>
      <svg
        class="chart"
        viewBox={`0 0 ${WIDTH} 162`}
        role="img"
        aria-label={t`A chart of your times on the last ${{ cards: shown.length }} cards`}
      >
        {LINES.map((i) => (
          <g key={i} transform={`translate(0 ${y(i * gap)})`}>
            <line x1={across(PLOT.start)} x2={across(PLOT.end)} />
            <text x={across(PLOT.start - 5)} y="4" text-anchor="end">
              {formatTime(i * gap, 0)}
            </text>
          </g>
        ))}
        {shown.map(({ time }, i) => (
          <circle key={i} cx={x(i)} cy={y(time)} r="3" />
        ))}
        <polyline points={line.map((time, i) => `${x(i)},${y(time)}`).join(' ')} />
        <text x={across(PLOT.start)} y="158">
          {dateOf(shown[0])}
        </text>
        <text x={across(PLOT.end)} y="158" text-anchor="end">
          {dateOf(shown.at(-1))}
        </text>
      </svg>
      <p class="quiet small">{t`Each dot is a card. The lower, the faster.`}</p>
      <Fold summary={t`See the times as a list`}>
        <ul>
          {shown.map((timing, i) => (
            <li key={i}>
              <span class="quiet">{dateOf(timing)}</span> {formatTime(timing.time)}
            </li>
          ))}
        </ul>
      </Fold>
    </>
  );
}

/** The days run in the direction of reading, which the labels' anchors follow by themselves. */
function across(fromStart: number): number {
  return directionOf(language.value) === 'rtl' ? WIDTH - fromStart : fromStart;
}

function NoChart(): JSX.Element {
  return (
    <p class="quiet">
      {useChild().value
        ? t`With the Child switch on, most cards have outlines, so their times are not charted.`
        : t`Build two cards of this level without hints or outlines, and your chart appears here.`}
    </p>
  );
}

function dateOf(timing: Timing | undefined): string | undefined {
  const format = { day: 'numeric', month: 'short' } as const;
  return timing && new Date(timing.at).toLocaleDateString(dateLocale(), format);
}
