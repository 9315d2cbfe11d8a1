import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { REACTIONS, type Reaction } from '../../protocol/room.js';
import { Icon } from '../ui/icon.js';
import './bar.css';
import type { RoomProps } from './props.js';
import type { Visit } from './visit.js';
import { explain, roomWords } from './wording.js';

const FACES: Record<Reaction, string> = {
  hello: '👋',
  bravo: '👏',
  wow: '😮',
  oops: '🙈',
  laugh: '😄',
  again: '🔁',
};
const SIGNAL_ICON = 'M3 9.5a13 13 0 0 1 18 0M7 14a7.5 7.5 0 0 1 10 0M12 19h.01';
const NO_SIGNAL_ICON = `${SIGNAL_ICON}M4 3l16 18`;
const EYE_ICON = 'M2 12c5-8.5 15-8.5 20 0c-5 8.5-15 8.5-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0';
/** A little over the server's least gap. */
const REST = 1_200;

/** A strip above every screen of a room. It has a place of its own, so it covers nothing. */
export function RoomBar({ visit, room }: RoomProps): JSX.Element {
  const t = roomWords.value;
  const { kind } = visit.connection.status.value;
  const { online } = visit.connection;
  const notice = visit.notice.value;
  // A reaction shows on its sender's seat, and a latecomer has none at the table yet.
  const table = visit.table.value;
  const onShow = table ? table.view.value.own !== null : room.you !== null;
  return (
    <section class="room-bar" aria-label={t.title} data-connection={kind}>
      <p role="status">
        <Icon icon={online ? SIGNAL_ICON : NO_SIGNAL_ICON} />
        {statusLine(visit)}
      </p>
      {online && room.watchers > 0 && (
        <span role="img" aria-label={t.watchers(room.watchers)} title={t.watchers(room.watchers)}>
          <Icon icon={EYE_ICON} />
          {room.watchers}
        </span>
      )}
      {online && onShow && <Reactions visit={visit} />}
      {notice && <p class="room-notice">{explain(notice)}</p>}
    </section>
  );
}

/** The same news for a dialog, which dims the strip. */
export function DialogNews({ visit }: { visit: Visit }): JSX.Element | null {
  const notice = visit.notice.value;
  if (!notice && visit.connection.online) return null;
  return <p class="room-fault">{notice ? explain(notice) : statusLine(visit)}</p>;
}

function statusLine({ connection }: Visit): string {
  const t = roomWords.value;
  const { fault } = connection.status.value;
  return fault ? `${explain(fault)} ${t.reconnecting}` : t.connected;
}

function Reactions({ visit }: { visit: Visit }): JSX.Element {
  const t = roomWords.value;
  const [resting, setResting] = useState(false);
  useEffect(() => {
    if (!resting) return;
    const timer = setTimeout(() => setResting(false), REST);
    return () => clearTimeout(timer);
  }, [resting]);
  const react = (reaction: Reaction): void => {
    if (!resting) visit.ask({ type: 'react', reaction });
    setResting(true);
  };
  return (
    <div role="group" aria-label={t.react}>
      {REACTIONS.map((reaction) => (
        <button
          key={reaction}
          aria-label={t.reactions[reaction]}
          title={t.reactions[reaction]}
          aria-disabled={resting}
          onClick={() => react(reaction)}
        >
          {FACES[reaction]}
        </button>
      ))}
    </div>
  );
}

/** A seat's reaction, which takes the place of its number for a moment. */
export function SeatReaction({ visit, seat }: { visit: Visit; seat: number }): JSX.Element | null {
  const reaction = visit.reactions.value[seat]?.reaction;
  if (!reaction) return null;
  const label = roomWords.value.reactions[reaction];
  return (
    <span key={reaction} class="room-reaction" role="img" aria-label={label}>
      {FACES[reaction]}
    </span>
  );
}
