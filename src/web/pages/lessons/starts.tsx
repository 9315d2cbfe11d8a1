import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Idea } from '../../../cards/ideas.js';
import { keptClasses } from '../../data/classes/kept.js';
import { say } from '../../platform/i18n.js';
import { navigate } from '../../platform/navigation.js';
import { classTitle } from '../../play/classes/words.js';
import { EMBLEMS } from '../../play/homework/pictures.js';
import { useInfo } from '../../play/room/info.js';
import { Button } from '../../ui/button.js';
import { Emblem } from '../../ui/pictures/emblem.js';
import { ROUTE_EMBLEMS } from '../../ui/route-emblems.js';
import { ROUTE_LABELS } from '../../ui/route-labels.js';

/** The ways to start a lesson, each in one press. With no server, the dealer screen leads. */
export function Starts({ idea }: { idea: Idea }): JSX.Element {
  const info = useInfo();
  const hasServer = info !== null;
  // Until the server answers, a press must not make a party that the class's record would miss.
  const classes = info === undefined || info?.classes ? keptClasses() : [];
  const [chosen, choose] = useState<string>();
  const classId =
    chosen === '' ? '' : ((classes.find(({ id }) => id === chosen) ?? classes.at(-1))?.id ?? '');
  const party = classId ? `party/class/${classId}` : 'party';
  return (
    <div class="lesson-starts on-screen" role="group" aria-label={t`Start the lesson`}>
      <div class="lesson-party">
        <Button primary={hasServer} onClick={() => navigate(`${party}/lesson/${idea}`)}>
          <Emblem pattern={ROUTE_EMBLEMS.party} />
          {say(ROUTE_LABELS.party)}
        </Button>
        {classes.length > 0 && (
          <select
            class="field"
            aria-label={t`The party’s class`}
            value={classId}
            onChange={({ currentTarget }) => choose(currentTarget.value)}
          >
            {classes.map(({ id, title }) => (
              <option key={id} value={id} translate={false}>
                {classTitle({ title })}
              </option>
            ))}
            <option value="">{t`No class`}</option>
          </select>
        )}
      </div>
      <Button primary={!hasServer} href={`#/dealer/lesson/${idea}`}>
        <Emblem pattern={ROUTE_EMBLEMS.dealer} />
        {say(ROUTE_LABELS.dealer)}
      </Button>
      <Button href={`#/print/lesson/${idea}`}>
        <Emblem pattern={ROUTE_EMBLEMS.print} />
        {idea === 'memory' ? t`Paper cards` : t`Worksheet`}
      </Button>
      {info?.classes && (
        <Button href={`#/class/homework/${idea}`}>
          <Emblem pattern={EMBLEMS.homework} />
          {t`Set homework`}
        </Button>
      )}
    </div>
  );
}
