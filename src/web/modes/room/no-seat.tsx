import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isClosed } from '../../play/room/check-seats.js';
import { RoomTrouble } from './parts/trouble.js';
import { WindowTrouble } from './party/window-trouble.js';

interface NoSeatProps {
  code: string;
  /** Whether this was one of a party host's windows. */
  isWindow: boolean;
  join: () => void;
}

/** For someone who comes back, by a reload or Back, to a room in which they have no place now. */
export function NoSeat({ code, isWindow, join }: NoSeatProps): JSX.Element {
  const [closed, setClosed] = useState(false);
  useEffect(() => void isClosed(code).then(setClosed), [code]);
  if (closed) return <RoomTrouble fault={{ reason: 'deleted' }} retry={join} />;
  if (!isWindow) return <RoomTrouble fault={{ reason: 'no-seat' }} retry={join} />;
  return <WindowTrouble fault={{ reason: 'moved' }} code={code} retry={join} retrying={false} />;
}
