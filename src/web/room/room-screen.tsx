import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { RoomBar } from './bar.js';
import { Gallery } from './gallery.js';
import { Halt, Waiting } from './halt.js';
import { Lobby } from './lobby.js';
import { Match } from './match.js';
import { useRoomNews } from './news.js';
import './room.css';
import { Visit, type Door } from './visit.js';
import { roomWords } from './wording.js';

/** A room, from the door to the last rematch, for players and watchers alike. */
export function RoomScreen({ door }: { door: Door }): JSX.Element {
  const [tries, setTries] = useState(0);
  // Trying again starts afresh, as a reload does: another tab may have played the seat meanwhile.
  const visit = useMemo(() => new Visit(door), [tries]);
  useLayoutEffect(() => visit.begin(), [visit]);
  useRoomNews(visit);

  const { kind, fault } = visit.connection.status.value;
  const [room, table] = [visit.room.value, visit.table.value];
  if (fault && (kind === 'halted' || !room)) {
    return <Halt fault={fault} retry={() => setTries(tries + 1)} />;
  }
  if (!room) return <Waiting message={roomWords.value.connecting} />;
  return (
    <>
      <RoomBar visit={visit} room={room} />
      {!table ? (
        <Lobby visit={visit} room={room} />
      ) : table.view.value.own ? (
        <Match visit={visit} room={room} table={table} />
      ) : (
        <Gallery visit={visit} room={room} table={table} />
      )}
    </>
  );
}
