import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { parseCode } from '../../../protocol/code.js';
import { say } from '../../platform/i18n.js';
import type { RouteProps } from '../../platform/navigation.js';
import { Create, CreateWithDeck } from './create.js';
import { RoomScreen } from './room-screen.js';
import { Button } from '../../ui/button.js';
import { DEAD_ENDS, Trouble } from '../../ui/page.js';

/** `#/room` makes a room, `#/room/deck/ID` one with an own deck, and `#/room/CODE` is the invite. */
export default function Room({ path }: RouteProps): JSX.Element {
  if (path === '') return <Create />;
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
