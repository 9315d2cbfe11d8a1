import type { JSX } from 'preact';
import { say } from '../../platform/i18n.js';
import type { RouteProps } from '../../platform/navigation.js';
import { RoomScreen } from './room-screen.js';
import { DEAD_ENDS, Trouble } from '../../ui/screen.js';

/** `#/watch/TOKEN` shows a room, and never leads to a seat. */
export default function Watch({ path }: RouteProps): JSX.Element {
  if (!/^[\w-]{1,64}$/.test(path)) return <Trouble message={say(DEAD_ENDS.link)} />;
  return <RoomScreen target={{ watch: path }} />;
}
