import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { parseCode } from '../../../protocol/code.js';
import { say } from '../../platform/i18n.js';
import type { RouteProps } from '../../platform/navigation.js';
import { Create, CreateWithDeck } from './create.js';
import { Join } from './join.js';
import { RoomScreen } from './room-screen.js';
import { Button } from '../../ui/button.js';
import { DEAD_ENDS, Trouble } from '../../ui/screen.js';

/**
 * `#/room/CODE` is the invite. `#/room/new` makes a room, and `#/room/deck/ID` one with an own deck.
 * `#/room` may be an invite that has lost its code, so it must not make its guest a host.
 */
export default function Room({ path }: RouteProps): JSX.Element {
  if (path === '') return <Join noCode />;
  if (path === 'new') return <Create />;
  if (path.startsWith('deck/')) return <CreateWithDeck id={path.slice('deck/'.length)} />;
  const code = parseCode(path);
  if (code) return <RoomScreen target={{ code }} />;
  return (
    <Trouble message={say(DEAD_ENDS.link)}>
      <Button primary href="#/join">
        {t`Type a code`}
      </Button>
    </Trouble>
  );
}
