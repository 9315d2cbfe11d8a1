import type { JSX } from 'preact';
import { formatCell, type Cell } from '../../../rules/cell.js';
import type { Pattern } from '../../../rules/pattern.js';
import { centreOf } from '../../ui/pictures/layout.js';
import { PatternPicture } from '../../ui/pictures/pattern.js';
import './marked-picture.css';

interface MarkedPictureProps {
  pattern: Pattern;
  marked: readonly Cell[];
  label?: string;
}

/** A card has no grid, so each cell that a message speaks of is ringed and given its name. */
export function MarkedPicture({ marked, ...picture }: MarkedPictureProps): JSX.Element {
  return (
    <PatternPicture {...picture}>
      {marked.map((cell) => (
        <g key={formatCell(cell)} class="marked-cell" transform={centreOf(cell)}>
          <circle r="34" />
          <text y="14">{formatCell(cell)}</text>
        </g>
      ))}
    </PatternPicture>
  );
}
