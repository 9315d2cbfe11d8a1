import type { JSX } from 'preact';

/** Paths on a 24 × 24 grid. A screen with icons of its own passes their paths as `icon`. */
const PATHS: Record<string, string> = {
  back: 'M14 5l-7 7 7 7',
  book: 'M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14',
  build: 'M3 14h14v6H3zM8 4h13v6H8z',
  check: 'M5 13l5 5 9-11',
  clear: 'M4 7h16M10 4h4M6.5 7l1 13h9l1-13M10.5 11v5M13.5 11v5',
  close: 'M6 6l12 12M18 6L6 18',
  eye: 'M2 12q10-14 20 0-10 14-20 0zM12 9.2a2.8 2.8 0 1 0 .01 0z',
  flag: 'M6 21V4h12l-3 4.5 3 4.5H6',
  forward: 'M10 5l7 7-7 7',
  hint: 'M9.5 20.5h5M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8z',
  home: 'M3.5 11.5L12 4l8.5 7.5M6 10v10h12V10',
  keys: 'M3 6h18v12H3zM7 10h.1M12 10h.1M17 10h.1M8 14h8',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  marks: 'M12 7a5 5 0 1 0 .01 0M12 12h.01M3.5 3.5l2 2M20.5 3.5l-2 2M3.5 20.5l2-2M20.5 20.5l-2-2',
  menu: 'M4 7h16M4 12h16M4 17h16',
  mixes: 'M9 6a6 6 0 1 0 .01 0M15 6a6 6 0 1 0 .01 0',
  pause: 'M8.5 5v14M15.5 5v14',
  play: 'M7 4.5v15L19 12z',
  settings: 'M4 7h8M18 7h2M4 17h2M12 17h8M15 4a3 3 0 1 0 .01 0M9 14a3 3 0 1 0 .01 0',
  skip: 'M5 5v14l10-7zM19 5v14',
  undo: 'M9 4.5L4 9.5l5 5M4 9.5h10.5a5 5 0 0 1 0 10H11',
  up: 'M6 12l6-6 6 6M6 18l6-6 6 6',
};

export function Icon({ icon }: { icon: string }): JSX.Element {
  const isArrow = icon === 'back' || icon === 'forward';
  return (
    <svg class={isArrow ? 'icon arrow' : 'icon'} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[icon] ?? icon} />
    </svg>
  );
}
