import { t } from '@lingui/core/macro';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { PACK_SIZE } from '../../../../rules/kumi.js';
import { Face } from '../../../ui/face.js';
import { Icon } from '../../../ui/icon.js';
import { PlayerName } from '../../../ui/player-tile.js';
import { REACTION_EMOJI } from '../../../ui/reactions.js';
import { pack } from './packing.js';
import type { PartyProps } from './props.js';
import { lookOf, nameOf, teamEmblem } from './words.js';

/** Fewer faces than this are no larger, so that the first to come does not fill the wall. */
const FEWEST = 6;
/** In pixels. Under a smaller face a name could not be read, and is left to screen readers. */
const NAMED_FROM = { lobby: 84, play: 120 };

/** Everyone's face, as large as the box allows. In a race each wears a ring of its Kumi down. */
export function Crowd({ visit, room, party, table }: PartyProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setSize(entry.contentRect));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  const { columns, side } = pack(Math.max(FEWEST, room.players.length), size.width, size.height);
  const named = side >= NAMED_FROM[table ? 'play' : 'lobby'];
  const view = table?.view.value;
  const racing = view?.phase === 'racing';
  const placedBy = new Map(view?.seats.map(({ seat, placed }) => [seat, placed]));
  const finished = new Set(party.tally.finished);
  const teamed = room.settings.scoring === 'teams';
  return (
    <div ref={box} class={named ? 'party-crowd named' : 'party-crowd'}>
      <ul
        aria-label={t`Players`}
        style={{ '--columns': columns, '--cell': `${Math.floor(side)}px` }}
      >
        {room.players.map((player) => {
          const { seat, connected, team } = player;
          const done = finished.has(seat);
          const placed = placedBy.get(seat) ?? 0;
          // The ring stays open until a right call. A full ring with no tick would show who called
          // wrong (P4).
          const share = done ? 1 : Math.min(placed, PACK_SIZE - 1) / PACK_SIZE;
          const reaction = visit.reactions.value[seat]?.reaction;
          return (
            <li key={seat} data-seat={seat} class={done ? 'done' : connected ? undefined : 'away'}>
              <span class={racing ? 'ring' : undefined} style={{ '--share': share }}>
                <Face of={lookOf(player)} />
                {done && <Icon icon="check" />}
                {teamed && team !== undefined && <i aria-hidden="true">{teamEmblem(team)}</i>}
                {reaction && <em aria-hidden="true">{REACTION_EMOJI[reaction]}</em>}
              </span>
              {named ? (
                <PlayerName name={nameOf(player)} />
              ) : (
                <bdi class="unseen">{nameOf(player)}</bdi>
              )}
              <span class="unseen">
                {done ? t`Done` : !connected ? t`Away` : racing && t`${{ kumi: placed }} Kumi down`}
              </span>
            </li>
          );
        })}
      </ul>
    </div>
  );
}
