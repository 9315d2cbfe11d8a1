export default {
  people: 'Number of people',
  how: 'How you play',
  ways: { together: 'All at once', turns: 'Taking turns' },
  about: {
    together: 'Lay the screen flat and sit around it. Each of you has a cloth and a call button.',
    turns:
      'Taking turns is a variant, not the rulebook’s race. You each build the same card against the clock while the others look away. The fastest right call takes it.',
  },
  tooSmall: (people: number): string => `This screen is too small for ${people} people at once.`,
  waitForAll: 'Wait for everyone, for up to a minute',
  owner: 'This player’s results go into this device’s progress.',
  noTouch: 'Playing all at once needs a touch screen.',

  giveUp: (name: string): string => `Give up: ${name}`,

  turnOf: (name: string): string => `Your turn, ${name}!`,
  lookAway: 'Everyone else, look away.',
  fastestTakes: 'The fastest right call takes the card.',
  toBeat: (seconds: string): string => `To beat: ${seconds} s`,
  rightIn: (name: string, seconds: string): string => `${name} was right in ${seconds} s.`,
  passTo: (name: string): string => `Pass to ${name}`,
  finish: (name: string): string => `Finish: ${name}`,
};
