import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { readAloud } from '../aloud/read-aloud.js';
import { noClasses } from './inbox.js';
import { HomeworkOffer, Offer, partyLine, PartyOffer, useLiveSchoolbag } from './offers.js';
import { EMBLEMS } from './pictures.js';
import { homeworkLine, waitingLine } from './words.js';
import type { Schoolbag } from './work.js';
import { Button } from '../../ui/button.js';
import './for-pupil.css';

const PANES = 'M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z';

/** What home shows a player who holds a pass. `onBusy` hears whether the main button is here. */
export function ForPupil({ onBusy }: { onBusy: (isBusy: boolean) => void }): JSX.Element | null {
  const bag = useLiveSchoolbag();
  const { party, toDo, passes } = bag;
  const isShown = passes.length > 0 && !noClasses.value;
  const call = !isShown ? '' : party ? partyLine() : toDo[0] ? homeworkLine(toDo.length) : '';
  useLayoutEffect(() => {
    onBusy(call !== '');
    return call ? readAloud(call) : undefined;
  }, [call]);
  if (!isShown) return null;
  const hasEnded = passes.some(({ ended }) => ended);
  return (
    <div class="for-pupil">
      <div aria-live="polite">{party && <PartyOffer code={party} />}</div>
      {toDo.length > 0 && (
        <div>
          <HomeworkOffer
            bag={bag}
            primary={!party}
            news={bag.unsent > 0 && waitingLine(bag.unsent)}
          />
          <Button href="#/homework" icon={PANES} label={t`See every card`} />
        </div>
      )}
      {(hasEnded || toDo.length === 0) && <Offer to="homework" {...newsOf(bag, hasEnded)} />}
    </div>
  );
}

function newsOf(
  { unsent, work }: Schoolbag,
  hasEnded: boolean,
): { pattern: string; name: string; status?: string } {
  if (hasEnded) return { pattern: EMBLEMS.pass, name: t`Your pass no longer works` };
  const name = t`All done!`;
  if (unsent > 0) return { pattern: EMBLEMS.waiting, name, status: waitingLine(unsent) };
  if (work.length === 0) return { pattern: EMBLEMS.homework, name: t`No homework just now` };
  const areAllIn = work.every(({ cards }) => cards.every(({ state }) => state === 'arrived'));
  return { pattern: EMBLEMS.done, name, ...(areAllIn && { status: t`Your teacher has it all` }) };
}
