export interface Tinted {
  readonly tint: 'M' | 'C' | 'Y';
  readonly cells: readonly string[];
}

export interface Counted extends Tinted {
  readonly halves: number;
}

export interface Written {
  readonly text: string;
}

export interface Limited {
  readonly limit: number;
}

export interface Located {
  readonly line: number | null;
  readonly card: number | null;
  readonly name: string | null;
}
