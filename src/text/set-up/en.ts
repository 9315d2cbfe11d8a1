export default {
  source: {
    title: 'Cards from',
    origins: { 'built-in': 'Built-in', fresh: 'Fresh', own: 'My decks' },
    deck: 'Deck',
    deckName: (title: string, cards: number): string =>
      `${title} (${cards} ${cards === 1 ? 'card' : 'cards'})`,
    filled: (needed: number, missing: number): string =>
      `This match needs ${needed} cards. Built-in ones make up the missing ${missing}.`,
  },
  handicap: {
    playsAs: 'Plays as',
    presets: { child: 'Child', 'grown-up': 'Grown-up', expert: 'Expert' },
    about: {
      child: 'Outlines on the card, and a second try',
      'grown-up': 'None',
      expert: 'Starts 10 s late',
    },
    title: 'Handicaps',
    outlines: 'Show the Kumi’s outlines on the card',
    forgive: 'Forgive one wrong call each round',
    lock: 'Start late, with the cloth locked',
    none: 'No',
    seconds: (seconds: number): string => `${seconds} s`,
  },
};
