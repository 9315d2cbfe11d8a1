import type { ComponentChildren, HTMLAttributes, JSX } from 'preact';
import { colourOf, Face, type Appearance } from './face.js';
import { widthOf } from './fitted-name.js';
import './player-tile.css';
import { wordWidthOf } from './wrapped-name.js';

/** As many letters as every place for a name holds at full size. */
const ROOMY = 14;

interface PlayerTileProps extends Omit<HTMLAttributes<HTMLElement>, 'ref' | 'class' | 'style'> {
  face: Appearance;
  name: string;
  /** For a control that the name describes. */
  nameId?: string;
  /** Under the name. */
  status?: ComponentChildren;
  /** Before the face, as a rank is. */
  leading?: ComponentChildren;
  /** Shown in place of the face, while it renders anything. */
  reaction?: ComponentChildren;
  /** Puts the face above the name, not beside it. */
  upright?: boolean;
  /** It is a list's item unless it is told otherwise. */
  as?: 'li' | 'div' | 'span' | 'h3';
  class?: string | undefined;
  style?: Record<`--${string}`, number>;
}

/** A player or a team, anywhere but in a seat at the table. Its children come after the name. */
export function PlayerTile(props: PlayerTileProps): JSX.Element {
  const { face, name, nameId, status, leading, reaction, upright, as, children, ...attributes } =
    props;
  const Tag = (as ?? 'li') as 'li';
  return (
    <Tag
      {...attributes}
      class={['player-tile', upright && 'upright', props.class].filter(Boolean).join(' ')}
      style={{ '--seat': colourOf(face), ...props.style }}
    >
      {leading}
      <span class="player-face">
        <Face of={face} />
        {reaction}
      </span>
      <span class="player-words">
        <PlayerName name={name} id={nameId} />
        {status && <small>{status}</small>}
      </span>
      {children}
    </Tag>
  );
}

/** A long name is set smaller, and wraps. It is never cut. */
export function PlayerName({ name, id }: { name: string; id?: string | undefined }): JSX.Element {
  const fit = Math.sqrt(Math.min(1, ROOMY / widthOf(name)));
  return (
    <bdi
      id={id}
      class="player-name"
      translate={false}
      style={{ '--fit': fit, '--word': Math.min(ROOMY, wordWidthOf(name)) }}
    >
      {name}
    </bdi>
  );
}
