import { counter } from '../language.js';

const count = counter('en');
const cards = (n: number): string => count(n, 'card', 'cards');
const cells = (n: number): string => count(n, 'cell', 'cells');

/** What a hint's reason may speak of: a cell's colour, one tint, a Kumi, a number of ways. */
interface Facts {
  readonly colour: string;
  readonly tint: string;
  readonly kumi: string;
  readonly ways: number;
}

const needs = ({ colour, tint }: Facts): string =>
  colour === tint ? `This cell needs ${tint}` : `This ${colour} cell needs ${tint}`;

const reasons = {
  'one-neighbour': (f) => `${needs(f)}, and only one neighbour has ${f.tint} in it.`,
  'one-neighbour-left': (f) => `${needs(f)}, and only one neighbour can still take ${f.tint}.`,
  'one-kumi': (f) => `${needs(f)}, and only one of your Kumi can bring it.`,
  'one-partner': (f) => `${needs(f)}, and can share that Kumi with only one neighbour.`,
  'one-place': (f) => `Your ${f.kumi} fits in only one place, and it covers this cell.`,
  'any-way': (f) => `${needs(f)}. There are ${f.ways} ways to bring it, and all work.`,
  'look-ahead': (f) => `${needs(f)}. Of ${f.ways} ways, which lets the other Kumi fit?`,
  hidden: (f) => `Every colour shows already, so your ${f.kumi} must hide on its own colour.`,
  'left-over': (f) =>
    `Every colour you can see is there. Your ${f.kumi} is left over: try it on this “?”.`,
  'needed-elsewhere': (f) =>
    `With ${f.tint} on this “?”, too little is left for the cells you can see.`,
  outside: (f) => `The ${f.kumi} here sticks out of the card’s shape.`,
  'wrong-tint': (f) => `This cell must be ${f.colour}, which has no ${f.tint} in it.`,
  twice: (f) => `This cell must be ${f.colour}, but ${f.tint} twice stays ${f.tint}.`,
  wasted: (f) => `With ${f.tint} twice here, too little is left for other cells.`,
  stranded: (f) => `${needs(f)}, but the ${f.kumi} leaves no way to bring it.`,
  'dead-end': (f) => `The ${f.kumi} looks right here, but then the rest won’t fit.`,
  mirrored: () => 'You built the card’s mirror image. You may turn a card, but not flip it.',
  edge: () => 'Good so far, but this cell of the card would fall off the cloth.',
} satisfies Record<string, (facts: Facts) => string>;

export default {
  hint: 'Hint',
  showMe: 'Show',
  why: 'Why?',
  hintHelp: 'Hint (the H key) gives a reason first. Press it again to see the move.',
  allRight: 'That’s the card. Call “Kumi Kumi!”',
  reasons: reasons as Record<keyof typeof reasons, (facts: Facts) => string>,
  advice: {
    place: (kumi: string): string => `Lay your ${kumi} in the dashed frame.`,
    move: (kumi: string): string => `Move this ${kumi} to the dashed frame.`,
    'take-back': (kumi: string): string => `Put this ${kumi} back in the tray.`,
  },
  slide: (ways: string[]): string => `Drag an empty cell to slide it all ${ways.join(' and ')}.`,
  ways: {
    left: (n: number): string => `${cells(n)} left`,
    right: (n: number): string => `${cells(n)} right`,
    up: (n: number): string => `${cells(n)} up`,
    down: (n: number): string => `${cells(n)} down`,
  },
  pointer: {
    card: (cell: string): string => `On the card: ${cell}.`,
    cloth: (cell: string): string => `On the cloth: ${cell}.`,
    turned: (degrees: number): string => `Your layout is turned ${degrees} degrees clockwise.`,
    from: (halves: string[]): string => `It is on ${halves.join(' and ')}.`,
    to: (halves: string[]): string => `It goes on ${halves.join(' and ')}.`,
  },

  stars: (stars: number): string => `${stars} of 3 stars`,
  best: (result: string): string => `Best: ${result}`,
  noRecord: 'With help, a time sets no record.',
  built: (time: string): string => `Built in ${time}!`,
  builtWithHelp: (time: string): string => `Built in ${time}, with help`,
  newBest: (time: string): string => `New best: ${time}!`,
  givenUp: 'Here is one way to build it',
  again: 'Try again',

  practice: {
    endless: 'Endless fresh cards',
    fresh: 'Fresh card',
    card: (number: number): string => `Card ${number}`,
    next: 'Next card',
    restart: 'Start this card again',
    allCards: 'All cards',
    starsWon: (stars: number, of: number): string => `${stars} of ${of} stars`,
    threeStars: (time: string): string => `3 stars: within ${time}, with no wrong call`,
    starRule:
      'One star for building a card, two without hints, and three if you are also quick and right at the first call.',
    noDeck: 'This deck is not saved on this device.',
    emptyDeck: 'This deck has no card that can be built yet.',
  },
  daily: {
    goal: 'Three cards a day, the same for everyone. Copy this one with all six Kumi, then call.',
    today: 'Today’s card',
    next: (card: string): string => `Next: ${card}`,
    cards: 'The day’s cards',
    tomorrow: 'Three new cards tomorrow!',
    anyOne: 'Any one of a day’s cards keeps your streak going.',
    past: 'A past day earns stars, but doesn’t mend a streak.',
    noStreak: 'Past day: stars, but no streak',
    notYet: 'That day’s cards aren’t out yet.',
    tooEarly: 'The daily card hadn’t begun on that day.',
    calendar: 'Calendar',
    monthBefore: 'Previous month',
    monthAfter: 'Next month',
    built: (built: number, of: number): string => `${built} of ${of} solved`,
    late: 'after the day',
    squares: 'A shared result has a square for each Kumi, from 🟩 quick to 🟥 slow.',
    streak: (days: number): string => `🔥 ${count(days, 'day', 'days')} in a row`,
    wrongCalls: (calls: number): string => count(calls, 'wrong call', 'wrong calls'),
    hinted: 'with help',
  },
  sprint: {
    goal: (minutes: number, penalty: number): string =>
      `How many cards can you build in ${minutes} minutes? They get harder. A wrong call or a skip costs ${penalty} seconds.`,
    skip: 'Skip',
    cards,
    right: (n: number): string => `Right! ${cards(n)}.`,
    penalty: (seconds: number): string => `${seconds} seconds lost`,
    left: (seconds: number): string => `${seconds} seconds left.`,
    timeUp: (n: number): string => `Time’s up: ${cards(n)}`,
    newBest: (n: number): string => `New best: ${cards(n)}!`,
    again: 'Sprint again',
  },
  ghost: {
    title: 'Ghost race',
    name: 'Ghost',
    challenge: 'Challenge a friend',
    sendBack: 'Send my run back',
    goal: (time: string): string =>
      `Your friend built this card in ${time}. Beat their ghost: copy it with all six Kumi, then call.`,
    answer: (yours: string, theirs: string): string =>
      `Your friend raced your ${yours}, and took ${theirs}. Now race their ghost!`,
    hinted: 'They had help.',
    toBeat: (time: string): string => `To beat: ${time}`,
    done: (name: string | null): string => `${name ?? 'The ghost'} is done. Finish yours!`,
    won: (gap: string, name: string | null): string => `You beat ${name ?? 'the ghost'} by ${gap}!`,
    lost: (gap: string, name: string | null): string => `${name ?? 'The ghost'} was ${gap} faster`,
    tie: 'A dead heat!',
    walkover: (name: string | null): string => `${name ?? 'The ghost'} wins this one`,
    from: (name: string): string => `${name} challenges you!`,
    counts: 'Counts as your daily card',
    toDaily: 'On to my daily cards',
    sign: 'Add my name',
    signedAs: (name: string): string => `Sent as ${name}: change`,
    signTitle: 'Who is it from?',
    signAbout:
      'Your challenges carry your face, and a name if you like. Anyone with the link can see them.',
    signDone: 'Done',
    faults: {
      damaged: 'This challenge link was cut short or changed. Ask your friend to send it again.',
      'too-long': 'This link is too long to be a challenge. Ask your friend to send it again.',
      newer: 'This challenge comes from a newer version of the game. Update it, then try again.',
    },
  },
};
