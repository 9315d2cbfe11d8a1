import { plural, t } from '@lingui/core/macro';
import type { HomeworkHead, Result } from '../../../../protocol/class.js';
import { topicName } from '../../../play/classes/words.js';

export function sourceLine({ from, work }: Result, homework: readonly HomeworkHead[]): string {
  if (from === 'party') return t({ message: 'Party', context: 'where a card was played' });
  const found = homework.find(({ id }) => id === work);
  return found
    ? t`Homework “${{ topic: topicName(found.topic) }}”`
    : t({ message: 'Homework', context: 'all that a class has had' });
}

export function builtLine(built: number): string {
  return plural(built, { one: '# card built', other: '# cards built' });
}
