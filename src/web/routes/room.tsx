import type { JSX } from 'preact';
import type { RouteProps } from '../app/router.js';
import { codeIn } from '../room/code.js';
import { Create, CreateWithDeck } from '../room/create.js';
import { RoomScreen } from '../room/room-screen.js';
import { roomWords } from '../room/wording.js';
import { appWords } from '../app/words.js';
import { Trouble } from '../ui/page.js';

/** `#/room` makes a room, `#/room/deck/ID` one with an own deck, and `#/room/CODE` is the invite. */
export default function Room({ path }: RouteProps): JSX.Element {
  if (path === '') return <Create />;
  if (path.startsWith('deck/')) return <CreateWithDeck id={path.slice('deck/'.length)} />;
  const code = codeIn(path);
  if (code) return <RoomScreen door={{ code }} />;
  return (
    <Trouble message={appWords.value.unknownLink}>
      <a class="button primary" href="#/join">
        {roomWords.value.typeCode}
      </a>
    </Trouble>
  );
}
