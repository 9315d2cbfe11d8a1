import type { JSX } from 'preact';

/** Each letter's width, and its stroke from an origin on the baseline. */
const LETTERS: Readonly<Record<string, readonly [number, string]>> = {
  C: [51, 'M53-53a31 31 0 1 0 0 44'],
  M: [56, 'M0 0V-62L28-22 56-62V0'],
  S: [38, 'M38-55C28-66 2-64 2-47c0 20 38 11 38 31C40 3 10 3 0-8'],
  a: [40, 'M20-40a20 20 0 1 0 .01 0M40-40V0'],
  c: [33, 'M34-34a20 20 0 1 0 0 28'],
  h: [34, 'M0-62V0M0-20C2-46 34-46 34-22V0'],
  k: [30, 'M0-62V0M28-40 2-18M12-24 30 0'],
  l: [0, 'M0-62V0'],
  o: [40, 'M20-40a20 20 0 1 0 .01 0'],
  r: [24, 'M0-40V0M0-18q2-22 24-22'],
  t: [23, 'M8-56V-14q0 14 16 14M-2-39h26'],
  '!': [0, 'M0-62V-24M0 0v.01'],
};
const GAP = 22;

const WORDS = [
  { text: 'Color', tint: 'pink', place: 'translate(18 82)' },
  { text: 'Stack', tint: 'sky', place: 'translate(304 82)' },
  { text: 'Match!', tint: 'sun', place: 'translate(88 200)scale(1.34)' },
];

/** The game's name in its own round letters, which need no font. */
export function Wordmark(): JSX.Element {
  return (
    <svg class="wordmark" viewBox="0 0 576 232" aria-hidden="true">
      {WORDS.map(({ text, tint, place }) => (
        <g key={text} transform={place}>
          {['side', 'rim', tint].map((layer) => (
            <g key={layer} class={layer}>
              {strokesOf(text)}
            </g>
          ))}
        </g>
      ))}
    </svg>
  );
}

function strokesOf(text: string): JSX.Element[] {
  let x = 0;
  return Array.from(text, (letter) => {
    const [width, stroke] = LETTERS[letter] ?? [0, ''];
    const left = x;
    x += width + GAP;
    return <path key={left} d={stroke} transform={`translate(${left})`} />;
  });
}
