import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LEVELS } from '../../../cards/card.js';
import { SET_NAMES } from '../../../rules/kumi.js';
import { appWords } from '../../platform/words.js';
import { Choice } from '../../ui/choice.js';
import { Chart } from './chart.js';
import { keyOf, type Progress } from '../../data/progress/progress.js';
import { LATELY, timingsOf, typical } from '../../data/progress/trend.js';
import { progressWords, seconds } from './words.js';

/** The times of one set by level, and the chart of one level. It opens on what was last played. */
export function Times({ progress }: { progress: Progress }): JSX.Element {
  const [t, app] = [progressWords.value, appWords.value];
  const last = progress.timings.at(-1);
  const [set, setSet] = useState(last?.set ?? 'classic');
  const [level, setLevel] = useState(last?.level ?? 'easy');
  const sprint = progress.sprints[set];
  return (
    <>
      <section class="panel stack">
        <h2>{t.times}</h2>
        <Choice
          label={app.pieces}
          options={SET_NAMES}
          value={set}
          show={(name) => app.sets[name]}
          onChange={setSet}
        />
        <table>
          <thead>
            <tr>
              <th scope="col">{t.level}</th>
              <th scope="col">{t.best}</th>
              <th scope="col">{t.lately}</th>
            </tr>
          </thead>
          <tbody>
            {LEVELS.map((row) => (
              <tr key={row}>
                <th scope="row">{app.levels[row]}</th>
                <TimeCell time={progress.fastest[keyOf(set, row)]} />
                <TimeCell time={typical(timingsOf(progress, set, row))} />
              </tr>
            ))}
          </tbody>
        </table>
        {sprint !== undefined && <p class="trend">{t.sprint(sprint)}</p>}
        <p class="quiet small">{t.timesNote(LATELY)}</p>
      </section>
      <section class="panel stack">
        <h2>{t.chart.heading}</h2>
        <Choice
          label={`${t.level} · ${app.sets[set]}`}
          options={LEVELS}
          value={level}
          show={(name) => app.levels[name]}
          onChange={setLevel}
        />
        <Chart timings={timingsOf(progress, set, level)} />
      </section>
    </>
  );
}

function TimeCell({ time }: { time: number | undefined }): JSX.Element {
  if (time !== undefined) return <td>{seconds(time)}</td>;
  return (
    <td class="quiet">
      <span aria-hidden="true">–</span>
      <span class="unseen">{progressWords.value.none}</span>
    </td>
  );
}
