export default {
  title: 'Variant',
  none: 'None',
  about: {
    none: 'The rulebook’s game.',
    expert: 'Hard two-tone cards with just one solution, and traps on the way.',
    mystery: 'A “?” covers some colours. Work them out from the Kumi you have left.',
    memory: 'The card turns face down after 8 seconds. Looking again locks the cloth.',
  },
  classicDeck: 'Expert cards are two-tone, so this classic deck is played as it is.',
  few: (kind: string, has: number): string =>
    has === 0
      ? `No card of this deck suits ${kind}.`
      : `Only ${has} of this deck’s cards ${has === 1 ? 'suits' : 'suit'} ${kind}.`,
  leftOut: (kind: string): string => `Cards that don’t suit ${kind} are left out.`,
  memory: {
    fuse: (seconds: number): string => `Face down in ${seconds} s`,
    down: 'The card is face down.',
    howToLook: 'Hold L, or press “Look at the card”, to see it again.',
    hold: 'Hold to look',
    remember: 'Remember it!',
    look: 'Look at the card',
  },
  ownPace: 'Set before each match from your recent times. They never look at your cloth.',
};
