import type { JSX } from 'preact';
import { FILLS } from '../../../art/palette.js';
import { EXAMPLE_CARD, MIXES } from '../../../art/examples.js';
import { packOf, type SetName } from '../../../rules/kumi.js';
import { sizeOf, spotsOf, turnsOf, type Pattern } from '../../../rules/pattern.js';
import type { Part } from '../../../print/options.js';

// Each is a sheet of 60 × 84, drawn too small for words or marks.

const PATTERNS = turnsOf(EXAMPLE_CARD);

export function PartPicture({ part, set }: { part: Part; set: SetName }): JSX.Element {
  return (
    <svg class="printing-sheet" viewBox="0 0 60 84" aria-hidden="true">
      {SHEETS[part](set)}
    </svg>
  );
}

const SHEETS: Record<Part, (set: SetName) => JSX.Element> = {
  cards: () =>
    grid(3, 3, [17, 24], (i) => (
      <>
        <rect x="-8.5" y="-12" width="17" height="24" fill="none" />
        {spots(PATTERNS[i % 4] ?? EXAMPLE_CARD, 3.4)}
      </>
    )),
  rules: () => (
    <>
      <path d="M8 11h28" stroke-width="3.5" />
      <path d="M8 19h44M8 24h44M8 29h30M8 62h44M8 67h44M8 72h24" stroke-width="1.2" />
      {MIXES.flatMap((colours, row) =>
        colours.map((colour, i) => (
          <rect
            key={`${row} ${i}`}
            x={i === 2 ? 30 : 8 + 8 * i}
            y={35 + row * 7.5}
            width="6"
            height="6"
            fill={FILLS[colour]}
          />
        )),
      )}
      <path d="M24.5 37h3m-3 2h3M24.5 44.5h3m-3 2h3M24.5 52h3m-3 2h3" />
    </>
  ),
  cloths: () =>
    grid(6, 6, [8, 8], () => <rect x="-4" y="-4" width="8" height="8" fill="#fbf5e6" />),
  worksheet: () => grid(2, 3, [26, 25], (i) => spots(PATTERNS[i % 4] ?? EXAMPLE_CARD, 5, '#fff')),
  answers: () =>
    grid(2, 3, [26, 25], () => (
      <>
        {spots(EXAMPLE_CARD, 5)}
        <path
          d="M-4-6.5h8v3h-8zM-9-1.5h8v3h-8zM1 3.5h8v3h-8zM6-1.5h3v8h-3z"
          fill="none"
          stroke-width="0.5"
        />
      </>
    )),
  packs: (set) =>
    grid(3, 6, [17, 11.5], (i) => (
      <>
        {packOf(set)[i % 6]?.map((tint, half) => (
          <rect
            key={half}
            x={7 * half - 7}
            y="-3.5"
            width="7"
            height="7"
            fill={FILLS[tint]}
            stroke="none"
          />
        ))}
      </>
    )),
};

/** Some items in the middle of the sheet, each drawn about its own centre. */
function grid(
  columns: number,
  rows: number,
  [width, height]: [number, number],
  item: (index: number) => JSX.Element,
): JSX.Element {
  const place = (i: number): string =>
    `${30 + ((i % columns) - (columns - 1) / 2) * width} ${42 + (Math.floor(i / columns) - (rows - 1) / 2) * height}`;
  return (
    <>
      {Array.from({ length: columns * rows }, (_, i) => (
        <g key={i} transform={`translate(${place(i)})`}>
          {item(i)}
        </g>
      ))}
    </>
  );
}

function spots(pattern: Pattern, cell: number, fill?: string): JSX.Element {
  const { width, height } = sizeOf(pattern);
  return (
    <>
      {spotsOf(pattern).map(({ x, y, colour }) => (
        <rect
          key={`${x} ${y}`}
          x={(x - width / 2) * cell}
          y={(y - height / 2) * cell}
          width={cell}
          height={cell}
          fill={fill ?? FILLS[colour]}
        />
      ))}
    </>
  );
}
