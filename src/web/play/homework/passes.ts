// Whose a pass is on this device (K3).
import type { Inbox } from '../../../protocol/class.js';
import { SEAT_COLOUR_IDS, isLook, type Look } from '../../../protocol/face.js';
import type { HeldPass } from '../../data/classes/passes.js';
import { changePlayer, players, profile, type Player } from '../../data/players/players.js';
import { isEmpty } from '../../data/progress/progress.js';
import { readProgress } from '../../data/progress/store.js';
import { asPlayer } from '../../platform/owners.js';
import { askToPersist } from '../../platform/persist.js';
import { seenLately } from '../local/seen.js';
import { addPlayer, freeLook, isWorn } from '../players/roster.js';
import type { Reason } from '../room/api.js';
import { forgetPupilSeats } from '../room/kept.js';
import { inbox, outbox, passes, slipbox } from './stored.js';
import { dropStaleTries } from './work.js';

type Pupil = Pick<Inbox, 'class' | 'number' | 'look'>;

/** What a refusal says of the pass itself, if anything. */
export function endingOf(reason: Reason): HeldPass['ended'] {
  if (reason === 'class-erased' || reason === 'class-expired') return 'pass-erased';
  const isEnd = reason === 'pass-erased' || reason === 'pass-replaced' || reason === 'no-such-pass';
  return isEnd ? reason : undefined;
}

export function holderOf(pass: string): Player | undefined {
  return players.peek().find(({ id }) => passes.of(id).some((held) => held.pass === pass));
}

/** The player who is that pupil already, or else the only one of a device that nobody has used. */
export function obviousPlayer(pass: string, pupil: Pupil): Player | undefined {
  const all = players.peek();
  const isPupil = ({ id }: Player): boolean =>
    passes.of(id).some((held) => held.class === pupil.class && held.number === pupil.number);
  return holderOf(pass) ?? all.find(isPupil) ?? (all.length === 1 ? all.find(isUnused) : undefined);
}

function isUnused({ id, name }: Player): boolean {
  const hasPlayed = !isEmpty(readProgress(id)) || asPlayer(id, seenLately).length > 0;
  return !name && !hasLook(id) && !hasPlayed && passes.of(id).length === 0;
}

function hasLook(player: string): boolean {
  return isLook(profile.of(player).read());
}

/** Those who are not another pupil of that class. */
export function possiblePlayers(pupil: Pupil): Player[] {
  const isOfClass = (held: HeldPass): boolean =>
    held.class === pupil.class && held.ended !== 'pass-erased';
  return players.value.filter(({ id }) => !passes.of(id).some(isOfClass));
}

/** The class's look. If a player here wears it, the same face in another colour. */
export function lookFor({ look }: Pupil): Look {
  const wishes = [look, ...SEAT_COLOUR_IDS.map((colour) => ({ ...look, colour }))];
  return wishes.find((wish) => isLook(wish) && !isWorn(wish, players.peek())) ?? freeLook();
}

/** Gives it to a player, or with `null` to a new one. Gives their id, unless the device is full. */
export function givePass(to: Player | null, pass: string, pupil: Pupil): string | undefined {
  const player = to ?? addPlayer({ name: '', look: lookFor(pupil) });
  if (!player) return undefined;
  // Only a lone player can be without a look, so nobody else wears this one.
  if (!hasLook(player.id) && players.peek().length === 1) changePlayer(player.id, pupil.look);
  holdPass(player.id, pass, pupil);
  askToPersist();
  return player.id;
}

/** It takes the place of the player's last pass for that class. That pupil's unsent work stays. */
export function holdPass(player: string, pass: string, pupil: Pupil): void {
  const { class: id, number, look } = pupil;
  for (const old of passes.of(player)) {
    if (old.class === id && old.number !== number) dropPass(player, id);
    if (old.pass !== pass || old.class === id) continue;
    // The class has been erased and imported again, under another id.
    const moved = <Item extends { class: string }>(all: readonly Item[]): Item[] =>
      all.map((one) => (one.class === old.class ? { ...one, class: id } : one));
    outbox.change(player, moved);
    slipbox.change(player, moved);
    dropPass(player, old.class);
  }
  const held = { class: id, number, look, pass };
  passes.change(player, (all) =>
    all.some((one) => one.class === id)
      ? all.map((one) => (one.class === id ? held : one))
      : [...all, held],
  );
}

export function endPass(player: string, pass: string, ended: HeldPass['ended']): void {
  passes.change(player, (all) => all.map((one) => (one.pass === pass ? { ...one, ended } : one)));
}

/** With its homework, and any results that have not been sent. */
export function dropPass(player: string, classId: string): void {
  const others = <Item extends { class: string }>(all: readonly Item[]): Item[] =>
    all.filter((one) => one.class !== classId);
  passes.change(player, others);
  inbox.change(player, others);
  outbox.change(player, others);
  slipbox.change(player, others);
  dropStaleTries(player);
  forgetPupilSeats(player);
}
