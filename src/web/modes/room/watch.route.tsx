import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { RouteProps } from '../../platform/navigation.js';
import { RoomScreen } from './room-screen.js';
import { Trouble } from '../../ui/page.js';

/** `#/watch/TOKEN` shows a room, and never leads to a seat. */
export default function Watch({ path }: RouteProps): JSX.Element {
  if (!/^[\w-]{1,64}$/.test(path))
    return <Trouble message={t`This link leads nowhere. It may have been cut short.`} />;
  return <RoomScreen target={{ watch: path }} />;
}
