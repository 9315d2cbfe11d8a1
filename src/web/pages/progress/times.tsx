import { plural, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LEVELS } from '../../../cards/card.js';
import { SET_NAMES } from '../../../rules/kumi.js';
import { LEVEL_LABELS, SET_LABELS } from '../../../text/labels.js';
import { formatTime } from '../../platform/format.js';
import { say } from '../../platform/i18n.js';
import { Choice } from '../../ui/choice.js';
import { Chart } from './chart.js';
import { keyOf, type Progress } from '../../data/progress/progress.js';
import { LATELY, timingsOf, typical } from '../../data/progress/trend.js';

/** The times of one set by level, and the chart of one level. It opens on what was last played. */
export function Times({ progress }: { progress: Progress }): JSX.Element {
  const last = progress.timings.at(-1);
  const [set, setSet] = useState(last?.set ?? 'classic');
  const [level, setLevel] = useState(last?.level ?? 'easy');
  const sprint = progress.sprints[set];
  return (
    <>
      <section class="panel stack">
        <h2>{t`Your times`}</h2>
        <Choice
          label={t`Kumi`}
          options={SET_NAMES}
          value={set}
          show={(name) => say(SET_LABELS[name])}
          onChange={setSet}
        />
        <table>
          <thead>
            <tr>
              <th scope="col">{t`Level`}</th>
              <th scope="col">{t`Best`}</th>
              <th scope="col">{t`Lately`}</th>
            </tr>
          </thead>
          <tbody>
            {LEVELS.map((row) => (
              <tr key={row}>
                <th scope="row">{say(LEVEL_LABELS[row])}</th>
                <TimeCell time={progress.fastest[keyOf(set, row)]} />
                <TimeCell time={typical(timingsOf(progress, set, row))} />
              </tr>
            ))}
          </tbody>
        </table>
        {sprint !== undefined && (
          <p class="trend">{t`Best sprint: ${plural({ cards: sprint }, { one: '# card', other: '# cards' })}`}</p>
        )}
        <p class="quiet small">{t`“Lately” is the middle time of your last ${{ cards: LATELY }} cards. Times with hints don’t count.`}</p>
      </section>
      <section class="panel stack">
        <h2>{t`Getting faster?`}</h2>
        <Choice
          label={`${t`Level`} · ${say(SET_LABELS[set])}`}
          options={LEVELS}
          value={level}
          show={(name) => say(LEVEL_LABELS[name])}
          onChange={setLevel}
        />
        <Chart timings={timingsOf(progress, set, level)} />
      </section>
    </>
  );
}

function TimeCell({ time }: { time: number | undefined }): JSX.Element {
  if (time !== undefined) return <td>{formatTime(time)}</td>;
  return (
    <td class="quiet">
      <span aria-hidden="true">–</span>
      <span class="unseen">{t`none yet`}</span>
    </td>
  );
}
