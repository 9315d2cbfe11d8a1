import { CLOTH_SIZE, rotate, type Cell } from '../../../rules/cell.js';

// Where everything lies on a shared screen, in CSS pixels. It is worked out for a screen lying
// sideways and then turned, so that an upright screen is the same table.

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A size as its player sees it, a centre from the middle of the screen, and clockwise turns. */
export interface Area extends Size, Cell {
  readonly turns: number;
}

/** How a place's parts share it. What is not over or under the cloth is in a column beside it. */
interface Fit {
  readonly cloth: number;
  readonly seatAbove: boolean;
  readonly trayBelow: boolean;
  /** Clear, undo and the call button share one row. */
  readonly oneRow: boolean;
}

export interface PlaceArea extends Area, Fit {
  /** How far the hub reaches down into the column. */
  readonly notch: number;
  /** The column is on the left. */
  readonly mirrored: boolean;
}

export interface Arrangement {
  /** Below 1, the screen is too small, and the table is drawn shrunk by this factor. */
  readonly zoom: number;
  /** The height of a button. */
  readonly unit: number;
  readonly gap: number;
  readonly card: number;
  /** The card and the tools that everyone shares. */
  readonly hub: Area;
  /** By seat, going round the table. */
  readonly places: readonly PlaceArea[];
}

const LEAST = { long: 860, short: 560, unit: 44, cell: 40 };
/** These sizes are multiples of `unit`, the height of a button. */
const SEAT = 0.8;
const COLUMN = { narrow: 3.7, oneRow: 5.6 };
const TRAY = { narrow: 2.9, oneRow: 2 };
const OWN_CARD = 2.7;

/** `ownCards` says, for each seat, whether it needs room for a card of its own. */
export function arrange(screen: Size, ownCards: readonly boolean[], turns = 0): Arrangement {
  const sides = [screen.width, screen.height];
  const zoom = Math.min(1, Math.max(...sides) / LEAST.long, Math.min(...sides) / LEAST.short);
  const [long, short] = [Math.max(...sides) / zoom, Math.min(...sides) / zoom];
  const unit = Math.max(LEAST.unit, short / 17);
  const gap = unit / 7.5;
  const card = ownCards.length === 2 ? Math.min(long * 0.21, short * 0.36) : short * 0.27;
  const { hub, places } = seating(ownCards.length, { long, short, card, strip: unit + gap, gap });
  const turned = <A extends Area>(area: A): A => ({
    ...area,
    ...rotate(area, turns),
    turns: (area.turns + turns) & 3,
  });
  const fitted = places.map((place, i) => {
    const fit = bestFit(place, ownCards[i] ?? false, unit, gap);
    const width = place.notch ? place.width : Math.min(place.width, 2 * fit.cloth);
    return turned({ ...place, ...fit, width });
  });
  return { zoom, unit, gap, card, hub: turned(hub), places: fitted };
}

/** Whether so many people have room for their fingers. */
export function hasRoomFor(screen: Size, people: number): boolean {
  const { zoom, places } = arrange(screen, Array<boolean>(people).fill(false));
  return zoom === 1 && places.every(({ cloth }) => cloth / CLOTH_SIZE >= LEAST.cell);
}

/** A place before its parts are fitted. The hub takes `column` of its width, if it has a notch. */
type Bare = Omit<PlaceArea, keyof Fit> & { readonly column: number };
type Measures = Record<'long' | 'short' | 'card' | 'strip' | 'gap', number>;

/**
 * Two players face each other from the ends, and four sit two to each long side. Three mix both.
 */
function seating(people: number, measures: Measures): { hub: Area; places: Bare[] } {
  const { long, short, card, strip, gap } = measures;
  const hub = { x: 0, y: 0, turns: 0, width: card + (people === 3 ? 1 : 2) * strip, height: card };
  const end = (way: number, depth: number): Bare => ({
    x: (way * (long - depth)) / 2,
    y: 0,
    width: short - 2 * gap,
    height: depth - 2 * gap,
    turns: -way,
    notch: 0,
    column: 0,
    mirrored: false,
  });
  const corner = (x: number, y: number, width: number, column: number): Bare => ({
    x: (x * (long - width)) / 2,
    y: (y * short) / 4,
    width: width - 2 * gap,
    height: short / 2 - 2 * gap,
    turns: 1 - y,
    notch: card / 2,
    column,
    mirrored: x === y,
  });
  if (people === 2) {
    const depth = (long - card) / 2;
    return { hub: { ...hub, turns: 1 }, places: [end(-1, depth), end(1, depth)] };
  }
  if (people === 3) {
    const depth = Math.min(short / 2, (long - hub.width) / 2);
    const width = long - depth;
    const column = width - gap - (long - hub.width) / 2;
    const pair = (y: number): Bare => corner(-1, y, width, column);
    return { hub, places: [pair(1), pair(-1), end(1, depth)] };
  }
  const quarter = (x: number, y: number): Bare => corner(x, y, long / 2, hub.width / 2 - gap);
  return { hub, places: [quarter(-1, 1), quarter(-1, -1), quarter(1, -1), quarter(1, 1)] };
}

const FITS = Array.from({ length: 8 }, (_, bits) => ({
  oneRow: (bits & 1) > 0,
  seatAbove: (bits & 2) > 0,
  trayBelow: (bits & 4) > 0,
}));

/**
 * The largest cloth that leaves the column of buttons enough height. If none does, the one that
 * leaves it most.
 */
function bestFit(place: Bare, ownCard: boolean, unit: number, gap: number): Fit {
  const row = (present: boolean, units: number): number => (present ? units * unit + gap : 0);
  // A card of one's own may push the tray under the cloth, where one row makes small Kumi.
  const trayRows = ownCard && place.height - row(true, 2) >= CLOTH_SIZE * LEAST.unit ? 2 : 1;
  const tried = FITS.map((fit) => {
    const { oneRow, seatAbove, trayBelow } = fit;
    const shape = oneRow ? 'oneRow' : 'narrow';
    const cloth = Math.min(
      place.height - row(seatAbove, SEAT) - row(trayBelow, trayRows),
      place.width - gap - Math.max(COLUMN[shape] * unit, place.column),
    );
    const rows = row(!seatAbove, SEAT) + row(ownCard, OWN_CARD) + row(!oneRow, 1) + unit;
    const spare = place.height - place.notch - rows - row(!trayBelow, TRAY[shape]);
    return { ...fit, cloth, spare };
  });
  return tried.reduce((best, next) => {
    const roomier = Math.min(next.spare, 0) - Math.min(best.spare, 0);
    const tidier = Number(best.trayBelow) - Number(next.trayBelow);
    return (roomier || next.cloth - best.cloth || tidier || next.spare - best.spare) > 0
      ? next
      : best;
  });
}
