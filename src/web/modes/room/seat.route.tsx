import type { JSX } from 'preact';
import { parseCode } from '../../../protocol/code.js';
import { say } from '../../platform/i18n.js';
import type { RouteProps } from '../../platform/navigation.js';
import { DEAD_ENDS, Trouble } from '../../ui/screen.js';
import { RoomScreen } from './room-screen.js';

/** `#/seat/CODE/TOKEN` moves a seat to the device that opens it. */
export default function Seat({ path }: RouteProps): JSX.Element {
  const [, letters = '', transfer] = /^(\w+)\/([\w-]{1,64})$/.exec(path) ?? [];
  const code = parseCode(letters);
  if (!code || !transfer) return <Trouble message={say(DEAD_ENDS.link)} />;
  return <RoomScreen target={{ code, transfer }} />;
}
