import type { JSX } from 'preact';
import { ideaNamed } from '../../../cards/ideas.js';
import { parseCode } from '../../../protocol/code.js';
import { WINDOWS } from '../../../protocol/party.js';
import { say } from '../../platform/i18n.js';
import type { RouteProps } from '../../platform/navigation.js';
import { DEAD_ENDS, Trouble } from '../../ui/screen.js';
import { onDemand } from '../../ui/on-demand.js';
import { CreateParty, CreateWithDeck } from './create.js';
import { RoomScreen } from './room-screen.js';

const ClassParty = onDemand(async () => (await import('./class-party.js')).ClassParty);

/**
 * `#/party` makes one, `#/party/deck/ID` one with an own deck, and `#/party/lesson/IDEA` one with
 * a lesson. `#/party/class/ID` leads to a class's, and may go on with `/lesson/IDEA`.
 * `#/party/screen/CODE` and `#/party/desk/CODE` are its host's other windows.
 */
export default function Party({ path }: RouteProps): JSX.Element {
  if (path === '') return <CreateParty />;
  if (path.startsWith('deck/')) return <CreateWithDeck party id={path.slice('deck/'.length)} />;
  const [, id, idea] = /^class\/([^/]+)(?:\/lesson\/([^/]+))?$/.exec(path) ?? [];
  if (id && (!idea || ideaNamed(idea))) return <ClassParty id={id} lesson={ideaNamed(idea)} />;
  const [name, typed = '', transfer] = path.split('/');
  const lesson = name === 'lesson' && ideaNamed(typed);
  if (lesson) return <CreateParty lesson={lesson} />;
  const [as, code] = [WINDOWS.find((known) => known === name), parseCode(typed)];
  if (!as || !code) return <Trouble message={say(DEAD_ENDS.link)} />;
  return <RoomScreen target={{ code, as, transfer }} />;
}
