import { plural, t } from '@lingui/core/macro';
import type { HomeworkHead, Result } from '../../../../protocol/class.js';
import { isBuiltAlone } from '../../../../reports/record.js';
import { formatTime, lineOf } from '../../../platform/format.js';
import { say } from '../../../platform/i18n.js';
import { topicName } from '../../../play/classes/words.js';
import { RESULT_LABELS } from '../../../reports/result-tile.js';
import { wrongCallsLine } from '../../../reports/words.js';

export function sourceLine({ from, work }: Result, homework: readonly HomeworkHead[]): string {
  if (from === 'party') return t({ message: 'Party', context: 'where a card was played' });
  const found = homework.find(({ id }) => id === work);
  return found
    ? t`Homework “${{ topic: topicName(found.topic) }}”`
    : t({ message: 'Homework', context: 'all that a class has had' });
}

export function factsOf(result: Result): string {
  const { wrongCalls, hints, outlines } = result;
  // A party's round goes on after a pupil has given up, and may have begun before they came.
  const isOwnTime = result.from === 'homework' && result.time === null;
  return lineOf([
    isBuiltAlone(result) ? t`Built alone` : say(RESULT_LABELS[result.result]),
    wrongCalls.length > 0 && wrongCallsLine(wrongCalls.length),
    hints > 0 && plural(hints, { one: '# hint', other: '# hints' }),
    outlines && t`with outlines`,
    isOwnTime && t`after ${{ time: formatTime(result.duration, 0) }}`,
  ]);
}

export function builtLine(built: number): string {
  return plural(built, { one: '# card built', other: '# cards built' });
}
