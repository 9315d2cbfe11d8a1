export default {
  lessons: {
    place: 'Let’s copy the card! Drag a Kumi onto the cloth.',
    turn: 'Tap the Kumi to turn it.',
    mix: 'Cross two Kumi, and their colours mix!',
    copy: 'Well done! Keep copying the card.',
    own: 'That works too! Go on. A tap turns a Kumi.',
    limit: 'One left! Can it go on top of two? Try it.',
    hide: 'No: two at most! Hide it on its own colour.',
    call: 'All six are down. Call “Kumi Kumi!”',
  },
  again: 'Not quite. Try again!',
  step: (step: number, of: number): string => `Step ${step} of ${of}.`,
  choose: {
    lay: (kumi: string, first: string, second: string): string =>
      `Choose a ${kumi}, then ${first}, then ${second}.`,
    turn: (cell: string): string => `Choose ${cell}.`,
  },
  keys: {
    lay: (digit: number): string => `Keys: ${digit}, then Enter.`,
    one: (key: string): string => `Key: ${key}.`,
  },
  skip: 'Skip',
  won: 'You win the card!',
  skipped: 'Ready to play?',
  race: 'In a match, everyone builds at once. The first to win three cards is the champion!',
  replay: 'Start again',
};
