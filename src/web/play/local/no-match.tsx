import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { players } from '../../data/players/players.js';
import { Trouble } from '../../ui/screen.js';

/** The dead end of a link to a match that the present player has not saved. */
export function NoMatch(): JSX.Element {
  const message =
    players.value.length > 1
      ? t`This match is not saved for this player on this device.`
      : t`This match is not saved on this device.`;
  return <Trouble message={message} />;
}
