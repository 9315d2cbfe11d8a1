import { msg, t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { say } from '../../../platform/i18n.js';
import type { Fault } from '../../../play/room/api.js';
import { Button } from '../../../ui/button.js';
import { Trouble } from '../../../ui/screen.js';
import { RoomTrouble } from '../parts/trouble.js';
import { explain } from '../parts/wording.js';

const FAULTS = {
  'not-host': msg`Only the host can open this. If you are playing, you still have your seat.`,
  'link-used': msg`This code for the host’s view has been used, or has run out. The host can show a new one.`,
  moved: msg`This device no longer has the host’s view.`,
};

interface WindowTroubleProps {
  fault: Fault;
  code: string;
  retry: () => void;
  retrying: boolean;
}

/** Why one of the host's windows will not open. A room's own words would speak of a seat's link. */
export function WindowTrouble(props: WindowTroubleProps): JSX.Element {
  const { fault, code } = props;
  const { reason } = fault;
  if (reason !== 'not-host' && reason !== 'link-used' && reason !== 'moved')
    return <RoomTrouble {...props} />;
  return (
    <Trouble message={say(FAULTS[reason])}>
      {reason === 'not-host' && (
        <Button primary href={`#/room/${code}`}>
          {t`Go to the party`}
        </Button>
      )}
    </Trouble>
  );
}

/** For the host, whose reports outlast the room. */
export function PartyClosed(): JSX.Element {
  return (
    <Trouble message={explain({ reason: 'deleted' })}>
      <Button primary href="#/reports">
        {t({ message: 'Party reports', context: 'link to the list' })}
      </Button>
    </Trouble>
  );
}
