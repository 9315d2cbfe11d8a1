const nameOf = (card: number | null): string =>
  card === null ? 'The deck’s title' : `The name of card ${card}`;

export default {
  game: 'Color Stack Match!',
  sets: { classic: 'Classic', 'two-tone': 'Two-tone' },
  levels: { easy: 'Easy', medium: 'Medium', hard: 'Hard' },
  kinds: { expert: 'Expert (variant)', mystery: 'Mystery (variant)', memory: 'Memory (variant)' },
  parts: {
    cards: 'Theme cards',
    rules: 'Rules',
    cloths: 'Cloths',
    worksheet: 'Worksheets',
    answers: 'Answer key',
    packs: 'Kumi for transparency film',
  },
  checkBar: 'This bar is 50 mm long. If not, print again at 100% (actual size).',
  cards: {
    note: 'Print on thick paper, and cut in line with the marks.',
    twoSided: 'Print two-sided on thick paper, and cut from this side, in line with the marks.',
    mystery: 'The Kumi that are left tell you what each “?” hides.',
    blank: 'Make your own card!',
  },
  cloths: {
    note: (mm: number): string =>
      `Print on white paper, one for each player. The squares are ${mm} mm wide, like those of the Kumi.`,
  },
  packs: {
    note: 'Print the Kumi on one side of film made for your printer (inkjet or laser). The wrong film can smear or melt.',
    label: (number: number): string => `Pack ${number}`,
  },
  answers: {
    note: 'Each outline is one Kumi. A small 2 shows a colour lying on itself.',
    count: (solutions: number): string =>
      solutions === 1 ? 'The only solution' : `One of ${solutions} solutions`,
  },
  worksheet: {
    heading: 'Find the six Kumi',
    name: 'Name',
    note: 'Draw round each Kumi, then tick it off. A Kumi covers two squares, side by side. Where two Kumi cross, their marks add up. A Kumi can also hide on its own colour, and then the mark stays the same. Never put more than two on one square!',
    mystery: 'Work out what each “?” hides.',
    example: 'Two Kumi that cross',
  },
  warnings: {
    missing: (card: number | null, characters: string): string =>
      `${nameOf(card)} has characters that cannot be printed (${characters}). A boxed “?” stands in for each.`,
    shortened: (card: number | null): string => `${nameOf(card)} is too long, and was cut short.`,
  },
};
