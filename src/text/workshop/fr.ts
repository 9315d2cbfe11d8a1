import { counter } from '../language.js';
import type { WorkshopText } from './index.js';

const count = counter('fr');

export default {
  makeCard: 'Créer une carte',
  newDeck: 'Nouveau paquet',
  import: 'Importer un paquet',
  yourDecks: 'Tes paquets',
  noDecks: 'Aucun pour l’instant. Crée une carte pour commencer ton premier paquet !',
  keptHere:
    'Tes paquets restent dans ce navigateur. Partage-les pour en garder une copie ailleurs.',
  myCards: 'Mes cartes',
  untitled: 'Paquet sans nom',
  sharedCard: 'Une carte pour toi',
  deckNumber: (number) => `Paquet ${number}`,
  cardNumber: (number) => `Carte ${number}`,
  cards: (cards) => count(cards, 'carte', 'cartes'),
  quoted: (name) => `«\u00a0\u2068${name}\u2069\u00a0»`,

  newCard: 'Nouvelle carte',
  editCard: 'Modifier la carte',
  way: 'Comment la créer',
  ways: { lay: 'Poser', paint: 'Peindre' },
  painting: 'Ton dessin',
  colour: 'Couleur',
  rubber: 'Gomme',
  layMore: (kumi) => (kumi === 6 ? 'Pose les six Kumi' : `Encore ${kumi} Kumi à poser`),
  paintSome: 'Fais un dessin',
  hints: {
    lay: 'Invente ton dessin. Superpose-les pour mélanger les couleurs !',
    paint: 'Choisis une couleur, puis touche les cases.',
  },
  keys: {
    lay: 'Clavier : les flèches déplacent, 1–6 prennent un Kumi, R le tourne, Entrée le pose ou le reprend, Suppr le range, Z annule.',
    paint: 'Clavier : les flèches déplacent, 1–6 peignent une couleur, Suppr efface, Z annule.',
  },
  buildable: 'On peut la construire !',
  unbuildable: 'Pas encore faisable.',
  graded: (level, ways) => `${level} · ${count(ways, 'façon', 'façons')} de la construire.`,
  mend: 'Arrange-la pour moi',
  cardName: 'Nom de ta carte',
  save: 'Garder',
  saved: 'Carte enregistrée.',
  carryOn: 'Termine ta carte',
  discard: 'Jeter cette carte inachevée',

  deckName: 'Nom de ton paquet',
  rename: 'Renommer le paquet',
  deleteDeck: 'Supprimer le paquet',
  cannotBeBuilt: 'Infaisable',
  repeats: (other) => `Répète ${other}`,
  showMore: (hidden) => `Voir la suite (encore ${hidden})`,
  edit: 'Modifier',
  delete: 'Supprimer',
  copyTo: 'Copier dans',
  otherDeck: 'Un autre paquet',
  copied: (deck) => `Carte copiée dans ${deck}.`,
  deleted: (name) => `Tu as supprimé ${name}.`,
  discarded: 'Carte inachevée jetée.',
  restored: 'Suppression annulée.',
  forget: 'Fermer et supprimer pour de bon',

  playDeck: 'Jouer avec ces cartes',
  playBots: 'Jouer contre les robots',
  otherWays: 'Autres façons de jouer',
  leftOut: (cards) =>
    `${count(cards, 'carte infaisable reste', 'cartes infaisables restent')} hors du jeu.`,
  keptByPlaying: 'Ces choix ajoutent aussi les cartes à tes paquets.',

  send: 'Partager',
  aboutSending: 'Le lien et le fichier contiennent les cartes telles qu’elles sont maintenant.',
  shareLink: 'Partager un lien',
  tooLargeForLink: 'Ce paquet est trop gros pour un lien. Envoie-le dans un fichier.',
  export: 'Enregistrer un fichier',
  copyText: 'Copier le texte',
  keep: 'Ajouter à mes paquets',
  linkFaults: {
    damaged: 'Ce lien a été coupé ou modifié en route. Demande qu’on te le renvoie.',
    newer: 'Ce lien demande une version plus récente du jeu.',
    'too-large': 'Ce lien est trop long. Demande le paquet dans un fichier.',
  },

  chooseFile: 'Choisir un fichier',
  orPaste: 'Ou colle ou écris les cartes ici',
  aboutFiles:
    'M magenta, C cyan, Y jaune, V violet, G vert, O orange, et un point pour une case vide. Laisse une ligne vide entre les cartes. Tu peux aussi coller les cases d’un tableur.',
  check: 'Lire les cartes',
  reading: 'Lecture des cartes…',
  unopened: 'Impossible d’ouvrir ce fichier. Choisis-le à nouveau.',
  faults: (faults) => `${count(faults, 'chose', 'choses')} à corriger`,
  encoding: (name) =>
    `L’encodage de ce fichier est incertain\u00a0: il a été lu en ${name}. Si les noms sont déformés, choisis la ligne qui se lit bien.`,
  textChanged: 'Le texte a changé. Fais relire les cartes quand tu l’as corrigé.',
  mendFirst: 'Rien n’a été importé. Corrige le texte, puis réessaie.',
  comeMarked: (cards) =>
    `${count(cards, 'carte est infaisable', 'cartes sont infaisables')}. Tu peux quand même ajouter tout le paquet, et le corriger dans l’atelier.`,
} satisfies WorkshopText;
