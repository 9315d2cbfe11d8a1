import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { MAX_SEATS } from '../../../match/setup.js';
import { entry } from '../../platform/history.js';
import { keepAwake } from '../../platform/wake-lock.js';
import { useAddress } from './address.js';
import { RoomBar } from './parts/bar.js';
import { WatchScreen } from './watch-screen.js';
import { RoomTrouble, Waiting } from './parts/trouble.js';
import { Lobby } from './lobby.js';
import { NoSeat } from './no-seat.js';
import { Match } from './parts/match.js';
import { useRoomNews } from './parts/news.js';
import { useDeckInStep } from './parts/own-deck.js';
import { PartyClosed, WindowTrouble } from './party/window-trouble.js';
import { QuickRoom } from './quick/quick-room.js';
import { isOwnRace } from './quick/seat.js';
import './room.css';
import { keptSeat } from '../../play/room/kept.js';
import type { Target } from '../../play/room/dialler.js';
import { Visit } from '../../play/room/visit.js';
import { onDemand } from '../../ui/on-demand.js';
import { isOwner } from './parts/wording.js';

const PartyScreen = onDemand(async () => (await import('./party/party-screen.js')).PartyScreen);
const PartyOffer = onDemand(async () => (await import('./party/offer.js')).PartyOffer);

/** A room, from joining to the last rematch, for players and watchers alike. */
export function RoomScreen({ target }: { target: Target }): JSX.Element {
  // Back or a reload returns to a seat, and only a link or a button takes a new one.
  const [wanted, setWanted] = useState(
    () => !entry.visited || !('code' in target) || keptSeat(target.code) !== undefined,
  );
  if (wanted || !('code' in target)) return <Stay target={target} />;
  return <NoSeat code={target.code} isWindow={Boolean(target.as)} join={() => setWanted(true)} />;
}

function visitTo(target: Target): Visit {
  const isReturn = entry.visited ?? false;
  if (!('code' in target)) return new Visit(target, isReturn);
  // A seat's link works once.
  const invite = isReturn ? { ...target, transfer: undefined } : target;
  return new Visit(invite, isReturn || keptSeat(target.code) !== undefined);
}

function Stay({ target }: { target: Target }): JSX.Element {
  const code = 'code' in target ? target.code : undefined;
  const [visit, setVisit] = useState(() => visitTo(target));
  useAddress(target, visit);
  useLayoutEffect(() => visit.begin(), [visit]);
  useRoomNews(visit);
  useDeckInStep(visit);

  const { kind, fault } = visit.connection.status.value;
  const [room, table] = [visit.room.value, visit.table.value];
  const isDone = kind === 'halted' || table?.view.value.phase === 'over';
  useEffect(() => (isDone ? undefined : keepAwake()), [isDone]);
  // Trying again starts afresh, as a reload does: another tab may have played the seat meanwhile.
  const retry = (): void => setVisit(visitTo(room && !code ? { watch: room.watch } : target));
  if (room ? room.quick : isOwnRace(code))
    return <QuickRoom visit={visit} code={code} retry={retry} />;
  if (fault && (kind === 'halted' || !room)) {
    if (fault.reason === 'deleted' && room?.party && isOwner(room)) return <PartyClosed />;
    const trouble = { fault, retry, retrying: kind === 'retrying' };
    if ('as' in target && target.as) return <WindowTrouble {...trouble} code={target.code} />;
    const isGone = fault.reason === 'no-such-room' || fault.reason === 'link-used';
    if (!code && isGone) trouble.fault = { reason: 'old-watch-link' };
    return <RoomTrouble {...trouble} code={code} />;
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
