import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { MAX_SEATS } from '../../../match/setup.js';
import { keepAwake } from '../../platform/wake-lock.js';
import { RoomBar } from './parts/bar.js';
import { WatchScreen } from './watch-screen.js';
import { RoomTrouble, Waiting } from './parts/trouble.js';
import { Lobby } from './lobby.js';
import { Match } from './parts/match.js';
import { useRoomNews } from './parts/news.js';
import { WindowTrouble } from './party/window-trouble.js';
import { QuickRoom } from './quick/quick-room.js';
import { isOwnRace } from './quick/seat.js';
import './room.css';
import { keptSeat } from '../../play/room/kept.js';
import { Visit, type Target } from '../../play/room/visit.js';
import { onDemand } from '../../ui/on-demand.js';
import { isOwner } from './parts/wording.js';

const PartyScreen = onDemand(async () => (await import('./party/party-screen.js')).PartyScreen);
const PartyOffer = onDemand(async () => (await import('./party/offer.js')).PartyOffer);

/** The state of a history entry by which the player has been in the room. */
const VISITED = 'visited';

/** A room, from joining to the last rematch, for players and watchers alike. */
export function RoomScreen({ target }: { target: Target }): JSX.Element {
  // Back or a reload returns to a seat, and only a link or a button takes a new one.
  const [wanted, setWanted] = useState(
    () => history.state === null || !('code' in target) || keptSeat(target.code) !== undefined,
  );
  if (!wanted) return <RoomTrouble fault={{ reason: 'no-seat' }} retry={() => setWanted(true)} />;
  return <Stay target={target} />;
}

function Stay({ target }: { target: Target }): JSX.Element {
  const [tries, setTries] = useState(0);
  const code = 'code' in target ? target.code : undefined;
  // Trying again starts afresh, as a reload does: another tab may have played the seat meanwhile.
  const visit = useMemo(
    () => new Visit(history.state && code ? { ...target, transfer: undefined } : target),
    [tries],
  );
  const entered = visit.room.value !== null;
  useLayoutEffect(() => {
    // A seat's link is used up, so the address becomes the invite.
    const place = 'as' in target && target.as ? `party/${target.as}` : 'room';
    if (entered && code) history.replaceState(history.state ?? VISITED, '', `#/${place}/${code}`);
  }, [entered]);
  useLayoutEffect(() => visit.begin(), [visit]);
  useRoomNews(visit);

  const { kind, fault } = visit.connection.status.value;
  const [room, table] = [visit.room.value, visit.table.value];
  const isDone = kind === 'halted' || table?.view.value.phase === 'over';
  useEffect(() => (isDone ? undefined : keepAwake()), [isDone]);
  const retry = (): void => setTries(tries + 1);
  if (room ? room.quick : isOwnRace(code))
    return <QuickRoom visit={visit} code={code} retry={retry} />;
  if (fault && (kind === 'halted' || !room)) {
    if ('as' in target && target.as)
      return <WindowTrouble fault={fault} code={target.code} retry={retry} />;
    return <RoomTrouble fault={fault} code={code} retry={retry} />;
  }
  if (!room) return <Waiting message={t`Joining the room…`} />;
  const betweenMatches = !table || table.view.value.phase === 'over';
  const overfull =
    !room.party && isOwner(room) && Boolean(room.unseated) && room.players.length >= MAX_SEATS;
  return (
    <>
      <RoomBar visit={visit} room={room} />
      {overfull && betweenMatches && <PartyOffer visit={visit} room={room} />}
      {room.party ? (
        <PartyScreen visit={visit} room={room} />
      ) : !table ? (
        <Lobby visit={visit} room={room} />
      ) : table.view.value.own ? (
        <Match visit={visit} room={room} table={table} />
      ) : (
        <WatchScreen visit={visit} room={room} table={table} />
      )}
    </>
  );
}
