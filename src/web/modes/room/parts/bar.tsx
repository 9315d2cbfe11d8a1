import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import type { Visit } from '../../../play/room/visit.js';
import { widthOf } from '../../../ui/fitted-name.js';
import { Icon } from '../../../ui/icon.js';
import './bar.css';
import { news } from './news.js';
import type { RoomProps } from './props.js';
import { Reactions } from './reactions.js';
import { explain } from './wording.js';

/** Longer news is set smaller, to stay within its strip. */
const MOST_LETTERS = 58;

const NO_SIGNAL_ICON = 'M3 9.5a13 13 0 0 1 18 0M7 14a7.5 7.5 0 0 1 10 0M12 19h.01M4 3l16 18';

/**
 * The room's news, and its connection when that is in trouble. At a player's table it has a strip
 * of its own, with the reactions, so that it covers nothing and moves nothing. The lobby and the
 * watchers' screen show the `News` at their foot.
 */
export function RoomBar({ visit, room }: RoomProps): JSX.Element {
  const { kind } = visit.connection.status.value;
  const trouble = troubleLine(visit);
  const atTable = Boolean(visit.table.value?.view.value.own);
  return (
    <section
      class={atTable ? 'room-bar strip' : 'room-bar'}
      aria-label={t`Room`}
      data-connection={kind}
    >
      <div role="status">
        {trouble && (
          <p class="room-offline">
            <Icon icon={NO_SIGNAL_ICON} />
            {trouble}
          </p>
        )}
      </div>
      {atTable && !trouble && <Reactions visit={visit} />}
      {(atTable || room.party) && <News visit={visit} />}
    </section>
  );
}

export function News({ visit }: { visit: Visit }): JSX.Element | null {
  return <Notice line={newsLine(visit)} />;
}

function Notice({ line }: { line: string | null }): JSX.Element | null {
  if (!line) return null;
  return <p class={widthOf(line) > MOST_LETTERS ? 'room-notice wordy' : 'room-notice'}>{line}</p>;
}

/** The same for a dialog, which dims the strip. */
export function DialogNews({ visit }: { visit: Visit }): JSX.Element | null {
  const line = newsLine(visit) ?? troubleLine(visit);
  return (
    <div class="room-dialog-news">
      <Notice line={line} />
    </div>
  );
}

function newsLine(visit: Visit): string | null {
  const notice = visit.notice.value;
  return notice ? explain(notice) : news.value;
}

function troubleLine({ connection }: Visit): string | null {
  const { fault } = connection.status.value;
  return fault ? `${explain(fault)} ${t`Reconnecting…`}` : null;
}
