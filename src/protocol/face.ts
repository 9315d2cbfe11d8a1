/**
 * The faces that a person can choose. The ids are stored and sent, so they never change. All are
 * in Emoji 12 or older, and none is a bot's.
 */
export const FACES = {
  panda: '🐼',
  frog: '🐸',
  owl: '🦉',
  octopus: '🐙',
  cat: '🐱',
  dog: '🐶',
  lion: '🦁',
  tiger: '🐯',
  bear: '🐻',
  koala: '🐨',
  monkey: '🐵',
  pig: '🐷',
  cow: '🐮',
  mouse: '🐭',
  unicorn: '🦄',
  giraffe: '🦒',
  elephant: '🐘',
  hedgehog: '🦔',
  penguin: '🐧',
  turtle: '🐢',
  whale: '🐳',
  crab: '🦀',
  bee: '🐝',
  dinosaur: '🦕',
} as const;

export type FaceId = keyof typeof FACES;

export const FACE_IDS = Object.keys(FACES) as readonly FaceId[];

/** Chalky, so that none is taken for a Kumi's glass, and pale enough to carry dark text. */
export const SEAT_COLOURS = {
  coral: '#ffab9b',
  mint: '#a5e6c3',
  lilac: '#cdb8ff',
  sand: '#e6cfa3',
  denim: '#9fb6f2',
  olive: '#c3cf86',
} as const;

export type SeatColour = keyof typeof SEAT_COLOURS;

export const SEAT_COLOUR_IDS = Object.keys(SEAT_COLOURS) as readonly SeatColour[];

/** How a person appears to the others. */
export interface Look {
  readonly face: FaceId;
  readonly colour: SeatColour;
}

/** For someone who has not chosen. Seats count from 1, and neighbours differ in both respects. */
export function defaultLook(seat: number): Look {
  const index = seat - 1;
  // Each time the faces come round again, they come in other colours.
  const shifted = index + Math.floor(index / FACE_IDS.length);
  return {
    face: FACE_IDS[index % FACE_IDS.length] ?? 'panda',
    colour: SEAT_COLOUR_IDS[shifted % SEAT_COLOUR_IDS.length] ?? 'coral',
  };
}

/** Whether this version can draw it. A later one may store or send faces that it does not know. */
export function isLook(value: unknown): value is Look {
  const { face, colour } = (value ?? {}) as Partial<Look>;
  return FACE_IDS.some((id) => id === face) && SEAT_COLOUR_IDS.some((id) => id === colour);
}
