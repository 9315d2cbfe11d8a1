import type { JSX } from 'preact';
import { FILLS } from '../../../art/palette.js';
import type { ChapterName } from '../../../cards/journey.js';
import type { Colour } from '../../../rules/colour.js';
import type { ChapterState } from '../../data/progress/journey.js';
import { CARD_PIECES, FRAME, ROSE_BOX, ROSE_PIECES, ROSE_STOP, STREAK, WINDOW } from './leading.js';
import type { Piece } from './leading.js';
import './window-glass.css';

/** Each window has three of the game's six colours. */
export const WINDOW_COLOURS: Record<ChapterName, readonly [Colour, Colour, Colour]> = {
  'first-steps': ['M', 'Y', 'C'],
  mixing: ['M', 'V', 'C'],
  chains: ['C', 'G', 'Y'],
  hidden: ['O', 'M', 'Y'],
  rings: ['C', 'O', 'V'],
  mirrors: ['G', 'C', 'M'],
  mystery: ['V', 'Y', 'M'],
  'two-tone': ['Y', 'G', 'O'],
  memory: ['C', 'V', 'Y'],
  expert: ['O', 'V', 'M'],
};

/** A card's violet is too dark to look lit against the night. */
export const BACKLIT = { ...FILLS, V: '#9b6bff' };

interface WindowGlassProps {
  chapter: Pick<ChapterState, 'name' | 'stars' | 'won' | 'open'>;
  small?: boolean;
  /** The stops that light up as it appears. */
  kindled?: readonly number[];
}

/** A chapter's window, as far as it is lit. It is plain paths, so that ten are light to draw. */
export function WindowGlass({ chapter, small, kindled = [] }: WindowGlassProps): JSX.Element {
  const { name, stars, won, open } = chapter;
  const glass = (pieces: readonly Piece[], stop: number, isLit: boolean): JSX.Element => (
    <g key={stop} class={isLit ? (kindled.includes(stop) ? 'lit kindled' : 'lit') : 'unlit'}>
      {WINDOW_COLOURS[name].map((colour, i) => (
        <path
          key={colour}
          fill={BACKLIT[colour]}
          d={pieces.map(({ path, shade }) => (shade % 3 === i ? path : '')).join('')}
        />
      ))}
    </g>
  );
  const radius = ROSE_BOX.width / 2;
  const centre = { cx: ROSE_BOX.x + radius, cy: ROSE_BOX.y + radius };
  return (
    <svg
      class={`picture window-glass${open ? '' : ' shut'}${small ? ' small' : ''}`}
      viewBox={`0 0 ${WINDOW.width} ${WINDOW.height}`}
      aria-hidden="true"
    >
      <path class="frame" d={FRAME} />
      {CARD_PIECES.map((pieces, stop) => glass(pieces, stop, Boolean(stars[stop])))}
      <path class="gleam" d={STREAK} />
      <circle class={won ? 'rose won' : 'rose'} {...centre} r={radius + 2} />
      {glass(ROSE_PIECES, ROSE_STOP, won)}
      {won && <circle class="heart" {...centre} r={radius / 2} />}
    </svg>
  );
}
