import { t } from '@lingui/core/macro';
import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import type { DepartureReason } from '../../../../protocol/message.js';
import type { Player, RoomView } from '../../../../protocol/room.js';
import { say } from '../../../platform/i18n.js';
import { announce } from '../../../ui/announcer.js';
import { cue } from '../../../ui/cue.js';
import { isolated } from '../../../play/table/names.js';
import type { Visit } from '../../../play/room/visit.js';
import { REACTION_LABELS } from '../../../ui/reactions.js';
import { departureLine, endingLine, explain, isHost, playerName } from './wording.js';

const SHOWN_FOR = 5_000;
/** As many as the strip holds. */
const MOST_SHOWN = 2;

/** The latest changes in the room, for as long as they show. */
export const news = signal<string | null>(null);

/** Shows and says what changes, what players express, and what was refused. Nothing is said during a race. */
export function useRoomNews(visit: Visit): void {
  useLayoutEffect(() => {
    const racing = (): boolean => Boolean(visit.table.peek()?.view.peek().card);
    let [room, reactions] = [visit.room.peek(), visit.reactions.peek()];
    let shown: string[] = [];
    let timer: number | undefined;
    const clear = (): void => {
      clearTimeout(timer);
      shown = [];
      news.value = visit.notice.value = null;
    };
    const clearLater = (): void => {
      clearTimeout(timer);
      timer = window.setTimeout(clear, SHOWN_FOR);
    };

    function report(before: RoomView, now: RoomView): void {
      const lines = changesBetween(before, now, visit.departures);
      // A player's name arrives just after they do.
      for (const who of before.players.filter(({ name }) => name === null)) {
        const named = now.players.find(({ seat, name }) => seat === who.seat && name !== null);
        const stale = joinLine(who, before);
        if (!named || !shown.includes(stale)) continue;
        shown = shown.filter((line) => line !== stale);
        lines.push(joinLine(named, now));
      }
      visit.departures.clear();
      if (!racing()) {
        for (const line of lines) announce(line);
        // The lobby shows this itself, until the next match.
        if (now.ending && !before.ending) announce(endingLine(now.ending, now));
        if (now.players.length > before.players.length) cue('laid');
      }
      if (lines.length === 0) return;
      shown = [...shown, ...lines].slice(-Math.max(MOST_SHOWN, lines.length));
      news.value = shown.join(' ');
      visit.notice.value = null;
      clearLater();
    }

    const stops = [
      visit.room.subscribe((now) => {
        // A party has too many comings and goings to tell of.
        if (room && now && !now.party) report(room, now);
        room = now;
      }),
      visit.reactions.subscribe((now) => {
        for (const player of room?.players ?? []) {
          const shown = now[player.seat];
          if (!room || room.party || !shown || shown === reactions[player.seat] || racing())
            continue;
          announce(
            t`${{ name: isolated(playerName(player, room)) }}: ${{ reaction: say(REACTION_LABELS[shown.reaction]) }}`,
          );
        }
        reactions = now;
      }),
      visit.notice.subscribe((notice) => {
        if (!notice) return;
        announce(explain(notice));
        clearLater();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      clear();
    };
  }, [visit]);
}

function joinLine(who: Player, room: RoomView): string {
  return t`${{ name: isolated(playerName(who, room)) }} has joined.`;
}

function changesBetween(
  before: RoomView,
  now: RoomView,
  departures: ReadonlyMap<number, DepartureReason>,
): string[] {
  const onlyIn = (room: RoomView, other: RoomView): Player[] =>
    room.players.filter(({ seat }) => !other.players.some((player) => player.seat === seat));
  const lines = [
    ...onlyIn(before, now).map((who) => departureLine(who, departures.get(who.seat), before)),
    ...onlyIn(now, before).map((who) => joinLine(who, now)),
  ];
  const host = now.players.find(({ seat }) => seat === now.host);
  if (host && now.host !== before.host) {
    lines.push(
      isHost(now)
        ? t`You are the host now.`
        : t`${{ name: isolated(playerName(host, now)) }} is the host now.`,
    );
  }
  if (now.settings.locked !== before.settings.locked) {
    lines.push(
      now.settings.locked
        ? t`The room is locked: nobody new can join.`
        : t`The room is open again.`,
    );
  }
  // Only the host is told who was removed.
  for (const player of isHost(now) ? before.removed : []) {
    if (now.removed.some(({ id }) => id === player.id)) continue;
    lines.push(t`${{ name: isolated(playerName(player, now)) }} can join again.`);
  }
  return lines;
}
