import { msg, plural } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Week } from '../../../../reports/weeks.js';
import { pageWording, type Wording } from '../../../platform/other-language.js';
import { shareLine, shortDate } from '../homework/words.js';
import './weeks.css';

/** As many as stand in one line, in weeks.css. */
export const WEEKS_ACROSS = 6;

/** At most so many of the last ones. They never begin with a gap. */
export function lastWeeks(weeks: readonly Week[], count: number): readonly Week[] {
  return weeks.slice(-count).filter((week, i) => i > 0 || !('gap' in week));
}

interface WeeksProps {
  weeks: readonly Week[];
  wording?: Wording;
}

/** A bar for each week, over its count and its Monday. It draws no trend (K7). */
export function Weeks({ weeks, wording = pageWording() }: WeeksProps): JSX.Element {
  const { language, say } = wording;
  return (
    <ol class="weeks">
      {weeks.map((week) => (
        <li key={week.from.getTime()} class={'gap' in week ? 'gap' : undefined}>
          {'gap' in week ? (
            <>
              <span class="week-bar" />
              <span>{say(msg`no cards`)}</span>{' '}
              <small>
                {week.gap > 1
                  ? say(msg`${plural({ weeks: week.gap }, { one: '# week', other: '# weeks' })}`)
                  : shortDate(week.from, language)}
              </small>
            </>
          ) : (
            <>
              <span class="week-bar">
                <i style={{ '--share': week.alone / week.of }} />
              </span>
              <b>{shareLine(week, say)}</b> <small>{shortDate(week.from, language)}</small>
            </>
          )}
        </li>
      ))}
    </ol>
  );
}
