import type en from './en.js';

const nameOf = (card: number | null): string =>
  card === null ? 'Le titre du paquet' : `Le nom de la carte ${card}`;

export default {
  game: 'Color Stack Match!',
  sets: { classic: 'Classique', 'two-tone': 'Bicolore' },
  levels: { easy: 'Facile', medium: 'Moyen', hard: 'Difficile' },
  kinds: {
    expert: 'Expert (variante)',
    mystery: 'Mystère (variante)',
    memory: 'Mémoire (variante)',
  },
  parts: {
    cards: 'Cartes Thème',
    rules: 'Règles',
    cloths: 'Tapis',
    worksheet: 'Fiches d’exercices',
    answers: 'Solutions',
    packs: 'Kumi pour film transparent',
  },
  checkBar: 'Cette barre mesure 50 mm. Sinon, réimprime à 100\u00a0% (taille réelle).',
  cards: {
    note: 'Imprime sur du papier épais, puis découpe en suivant les traits.',
    twoSided:
      'Imprime en recto verso sur du papier épais, puis découpe de ce côté en suivant les traits.',
    mystery: 'Les Kumi qui restent te disent ce que cache chaque «\u00a0?\u00a0».',
    blank: 'Invente ta carte\u00a0!',
  },
  cloths: {
    note: (mm) =>
      `Imprime un tapis par joueur, sur du papier blanc. Les cases mesurent ${mm} mm, comme celles des Kumi.`,
  },
  packs: {
    note: 'Imprime les Kumi au recto d’un film fait pour ton imprimante (jet d’encre ou laser). Un autre film peut baver ou fondre.',
    label: (number) => `Lot ${number}`,
  },
  answers: {
    note: 'Chaque contour est un Kumi. Un petit 2 montre une couleur posée sur elle-même.',
    count: (solutions) =>
      solutions === 1 ? 'La seule solution' : `Une des ${solutions} solutions`,
  },
  worksheet: {
    heading: 'Trouve les six Kumi',
    name: 'Prénom',
    note: 'Entoure chaque Kumi, puis coche-le. Un Kumi couvre deux cases voisines. Quand deux Kumi se croisent, leurs repères s’ajoutent. Un Kumi peut aussi se cacher sur sa propre couleur\u00a0: le repère ne change pas. Jamais plus de deux sur une case\u00a0!',
    mystery: 'Trouve ce que cache chaque «\u00a0?\u00a0».',
    example: 'Deux Kumi qui se croisent',
  },
  warnings: {
    missing: (card, characters) =>
      `${nameOf(card)} contient des caractères impossibles à imprimer (${characters}). Un «\u00a0?\u00a0» encadré les remplace.`,
    shortened: (card) => `${nameOf(card)} est trop long et a été raccourci.`,
  },
} satisfies typeof en;
