import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { BOT_LEVELS } from '../../../../match/setup.js';
import { BOT_LABELS } from '../../../../text/labels.js';
import { say } from '../../../platform/i18n.js';
import { Portraits } from '../../../play/players/portraits.js';
import { Button } from '../../../ui/button.js';
import { Dialog } from '../../../ui/dialog.js';
import { PlayerTile } from '../../../ui/player-tile.js';
import { DialogNews } from './bar.js';
import { NameForm } from './name-form.js';
import type { RoomProps } from './props.js';
import { Reactions } from './reactions.js';

type SeatDialogProps = RoomProps & { onClose: () => void };

/** Behind one's own window in the lobby. A reaction closes it, so that the window is seen to react. */
export function OwnSeatDialog({ visit, room, onClose }: SeatDialogProps): JSX.Element {
  const hasCompany = room.players.filter(({ bot }) => !bot).length > 1;
  return (
    <Dialog title={t`You`} onClose={onClose}>
      <DialogNews visit={visit} />
      {hasCompany && <Reactions visit={visit} onSent={onClose} />}
      <NameForm visit={visit} room={room} unfolded />
    </Dialog>
  );
}

/** Behind a free window, for the host. */
export function BotDialog({ visit, onClose }: SeatDialogProps): JSX.Element {
  return (
    <Dialog title={t`Add a bot`} onClose={onClose}>
      <div class="room-bots">
        <Portraits>
          {BOT_LEVELS.map((level) => (
            <li key={level}>
              <Button
                bare
                class="portrait"
                onClick={() => {
                  visit.ask({ type: 'add-bot', level });
                  onClose();
                }}
              >
                <PlayerTile as="span" upright face={level} name={say(BOT_LABELS[level])} />
              </Button>
            </li>
          ))}
        </Portraits>
      </div>
    </Dialog>
  );
}
