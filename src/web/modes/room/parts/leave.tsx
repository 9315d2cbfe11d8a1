import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { navigate } from '../../../platform/navigation.js';
import type { Visit } from '../../../play/room/visit.js';
import { Confirm } from '../../../ui/confirm.js';

export function leave(visit: Visit): void {
  visit.leave();
  navigate('');
}

/** The "Leave" of a table's menu. With a `warning` it asks first: put `question` in the menu. */
export function useLeave(
  visit: Visit,
  warning: string | null,
): { onLeave: () => void; question: JSX.Element | null } {
  const [asking, setAsking] = useState(false);
  return {
    onLeave: () => (warning === null ? leave(visit) : setAsking(true)),
    question:
      asking && warning !== null ? (
        <LeaveCheck visit={visit} text={warning} onClose={() => setAsking(false)} />
      ) : null,
  };
}

interface LeaveCheckProps {
  visit: Visit;
  text: string;
  onClose: () => void;
}

function LeaveCheck({ visit, text, onClose }: LeaveCheckProps): JSX.Element {
  // Closing the menu cancels the question.
  useLayoutEffect(() => onClose, []);
  return (
    <Confirm
      text={text}
      yes={t`Leave the room`}
      no={t`Keep playing`}
      onYes={() => leave(visit)}
      onNo={onClose}
    />
  );
}
