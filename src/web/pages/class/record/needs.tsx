import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { IDEAS } from '../../../../cards/ideas.js';
import { chiefNeed, isNeed, isStanding } from '../../../../reports/record.js';
import { formatList } from '../../../platform/format.js';
import type { OpenClass } from '../../../play/classes/open.js';
import { isolated } from '../../../play/table/names.js';
import { IDEA_EMBLEMS } from '../../../ui/idea-emblems.js';
import { Emblem } from '../../../ui/pictures/emblem.js';
import { NextCards } from '../homework/next-cards.js';
import type { ShownPupil } from '../homework/pupils.js';
import { ideaName, pupilsLine } from '../homework/words.js';

/** The grid marks them all, so a longer list is only counted. */
const NAMED = 12;

interface NeedsProps {
  opened: OpenClass;
  reload: () => Promise<void>;
  pupils: readonly ShownPupil[];
}

/** The pupils who share each need, and their next cards. The commonest chief need leads. */
export function Needs({ pupils, ...props }: NeedsProps): JSX.Element {
  const needs = IDEAS.map((idea) => ({
    idea,
    sharing: pupils.filter(({ standings }) => isNeed(standings[idea])),
    chief: pupils.filter(({ standings }) => chiefNeed(standings) === idea).length,
  }))
    .filter(({ sharing }) => sharing.length > 0)
    .sort((a, b) => b.chief - a.chief);
  const isCounted = pupils.some(({ standings }) => Object.values(standings).some(isStanding));
  return (
    <section class="panel class-needs">
      <h2>{t`Who needs help with what`}</h2>
      {needs.map(({ idea, sharing }) => (
        <div key={idea} class="class-need">
          <Emblem pattern={IDEA_EMBLEMS[idea]} />
          <div>
            <h3>{ideaName(idea)}</h3>
            <p>
              {sharing.length > NAMED
                ? pupilsLine(sharing.length)
                : formatList(sharing.map(({ label }) => isolated(label)))}
            </p>
          </div>
          <NextCards {...props} idea={idea} pupils={sharing} />
        </div>
      ))}
      {needs.length === 0 && (
        <p class="quiet">
          {isCounted
            ? t`Where there are enough cards to count, everyone built at least half alone.`
            : t`It is too soon to say. That takes four cards on one idea.`}
        </p>
      )}
    </section>
  );
}
