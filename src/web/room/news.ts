import { useLayoutEffect } from 'preact/hooks';
import type { RoomView } from '../../protocol/room.js';
import { announce } from '../app/announcer.js';
import { cue } from '../feel/cue.js';
import { isolated } from '../table/names.js';
import type { Visit } from './visit.js';
import { explain, isHost, playerName, roomWords } from './wording.js';

const NOTICE_SHOWN = 5_000;

/** Says who comes and goes, what they express, and what was refused. A race is not interrupted. */
export function useRoomNews(visit: Visit): void {
  useLayoutEffect(() => {
    const racing = (): boolean => Boolean(visit.table.peek()?.view.peek().card);
    let [room, reactions] = [visit.room.peek(), visit.reactions.peek()];
    let timer: number | undefined;
    const stops = [
      visit.room.subscribe((now) => {
        if (room && now && !racing()) compare(room, now);
        room = now;
      }),
      visit.reactions.subscribe((now) => {
        for (const player of room?.players ?? []) {
          const shown = now[player.seat];
          if (!room || !shown || shown === reactions[player.seat] || racing()) continue;
          const t = roomWords.value;
          announce(t.says(isolated(playerName(player, room)), t.reactions[shown.reaction]));
        }
        reactions = now;
      }),
      visit.notice.subscribe((notice) => {
        clearTimeout(timer);
        if (!notice) return;
        announce(explain(notice));
        timer = window.setTimeout(() => (visit.notice.value = null), NOTICE_SHOWN);
      }),
    ];
    return () => {
      clearTimeout(timer);
      for (const stop of stops) stop();
    };
  }, [visit]);
}

function compare(before: RoomView, now: RoomView): void {
  const t = roomWords.value;
  const onlyIn = (room: RoomView, other: RoomView): string[] =>
    room.players
      .filter(({ seat }) => !other.players.some((player) => player.seat === seat))
      .map((player) => isolated(playerName(player, room)));
  const come = onlyIn(now, before);
  for (const name of come) announce(t.came(name));
  if (come.length > 0) cue('laid');
  for (const name of onlyIn(before, now)) announce(t.went(name));
  if (isHost(now) && !isHost(before)) announce(t.youHost);
}
