import { counter } from '../language.js';
import type { SoloText } from './index.js';

const count = counter('fr');
const cards = (n: number): string => count(n, 'carte', 'cartes');
const cells = (n: number): string => count(n, 'case', 'cases');
const feminine = (colour: string): string =>
  ({ violet: 'violette', vert: 'verte' })[colour] ?? colour;
const needs = ({ colour, tint }: { colour: string; tint: string }): string =>
  `Il faut du ${tint} sur cette case${colour === tint ? '' : ` ${feminine(colour)}`}`;

export default {
  hint: 'Indice',
  showMe: 'Montre',
  why: 'Raison',
  hintHelp: 'Indice (touche H) donne d’abord une raison. Appuie encore pour voir le coup.',
  allRight: 'C’est bien la carte. Annonce «\u00a0Kumi Kumi!\u00a0»',
  reasons: {
    'one-neighbour': (f) => `${needs(f)}, et une seule voisine en contient.`,
    'one-neighbour-left': (f) => `${needs(f)}, et une seule voisine peut encore en recevoir.`,
    'one-kumi': (f) => `${needs(f)}, et un seul de tes Kumi peut l’apporter.`,
    'one-partner': (f) => `${needs(f)}, et une seule voisine peut partager ce Kumi.`,
    'one-place': (f) => `Ton ${f.kumi} n’a qu’une place possible, sur cette case.`,
    'any-way': (f) => `${needs(f)}. Il y a ${f.ways} façons, toutes bonnes.`,
    'look-ahead': (f) => `${needs(f)}. Sur ${f.ways} façons, laquelle permet de finir\u00a0?`,
    hidden: (f) => `Tout se voit déjà\u00a0: ton ${f.kumi} doit se cacher sur sa couleur.`,
    'left-over': (f) =>
      `Toutes les couleurs visibles y sont. Il te reste ton ${f.kumi}\u00a0: essaie-le sur ce «\u00a0?\u00a0».`,
    'needed-elsewhere': (f) =>
      `Avec du ${f.tint} sur ce «\u00a0?\u00a0», il n’en reste pas assez pour les cases visibles.`,
    outside: (f) => `Ici, le ${f.kumi} dépasse de la forme de la carte.`,
    'wrong-tint': (f) =>
      `Cette case doit être ${feminine(f.colour)}\u00a0: il n’y faut pas de ${f.tint}.`,
    twice: (f) =>
      `Cette case doit être ${feminine(f.colour)}, mais ${f.tint} sur ${f.tint} reste ${f.tint}.`,
    wasted: (f) => `Avec deux fois du ${f.tint} ici, il en manque pour d’autres cases.`,
    stranded: (f) => `${needs(f)}, mais le ${f.kumi} l’empêche.`,
    'dead-end': (f) => `Le ${f.kumi} semble bien ici, mais le reste ne rentre plus.`,
    mirrored: () => 'C’est le reflet de la carte. Tu peux la tourner, mais pas la retourner.',
    edge: () => 'Bon début, mais cette case de la carte sortirait du tapis.',
  },
  advice: {
    place: (kumi) => `Pose ton ${kumi} dans le cadre en tirets.`,
    move: (kumi) => `Déplace ce ${kumi} dans le cadre en tirets.`,
    'take-back': (kumi) => `Remets ce ${kumi} dans la réserve.`,
  },
  slide: (ways) => `Tire une case vide pour tout glisser\u00a0: ${ways.join(' et ')}.`,
  ways: {
    left: (n) => `${cells(n)} à gauche`,
    right: (n) => `${cells(n)} à droite`,
    up: (n) => `${cells(n)} vers le haut`,
    down: (n) => `${cells(n)} vers le bas`,
  },
  pointer: {
    card: (cell) => `Sur la carte\u00a0: ${cell}.`,
    cloth: (cell) => `Sur le tapis\u00a0: ${cell}.`,
    turned: (degrees) => `Ton motif est tourné de ${degrees} degrés vers la droite.`,
    from: (halves) => `Il est sur ${halves.join(' et ')}.`,
    to: (halves) => `Il va sur ${halves.join(' et ')}.`,
  },

  stars: (stars) => `${count(stars, 'étoile', 'étoiles')} sur 3`,
  best: (result) => `Record\u00a0: ${result}`,
  noRecord: 'Avec de l’aide, pas de record.',
  built: (time) => `Réussi en ${time}\u00a0!`,
  builtWithHelp: (time) => `Réussi en ${time}, avec de l’aide`,
  newBest: (time) => `Nouveau record\u00a0: ${time}\u00a0!`,
  givenUp: 'Voici une façon de faire',
  again: 'Rejouer',

  practice: {
    endless: 'Cartes inédites à l’infini',
    fresh: 'Carte inédite',
    card: (number) => `Carte ${number}`,
    next: 'Carte suivante',
    restart: 'Recommencer cette carte',
    allCards: 'Les cartes',
    starsWon: (stars, of) => `${count(stars, 'étoile', 'étoiles')} sur ${of}`,
    threeStars: (time) => `3 étoiles\u00a0: en ${time}, sans erreur`,
    starRule:
      'Une étoile si tu réussis la carte, deux sans indice, et trois si en plus tu vas vite et annonces juste du premier coup.',
    noDeck: 'Ce paquet n’est pas enregistré sur cet appareil.',
    emptyDeck: 'Ce paquet n’a pas encore de carte réalisable.',
  },
  daily: {
    goal: 'Trois cartes par jour, les mêmes pour tous. Copie celle-ci avec tes six Kumi, puis annonce.',
    today: 'La carte d’aujourd’hui',
    next: (card) => `Suite\u00a0: ${card}`,
    cards: 'Les cartes du jour',
    tomorrow: 'Trois nouvelles cartes demain\u00a0!',
    anyOne: 'Une seule carte du jour suffit pour continuer ta série.',
    past: 'Un jour passé rapporte des étoiles, mais ne répare pas une série.',
    noStreak: 'Jour passé\u00a0: pas de série',
    notYet: 'Les cartes de ce jour ne sont pas encore sorties.',
    tooEarly: 'La carte du jour n’existait pas encore à cette date.',
    calendar: 'Agenda',
    monthBefore: 'Mois précédent',
    monthAfter: 'Mois suivant',
    built: (built, of) => `${count(built, 'réussie', 'réussies')} sur ${of}`,
    late: 'après coup',
    squares: 'Un résultat partagé a un carré par Kumi, de 🟩 rapide à 🟥 lent.',
    streak: (days) => `🔥 ${count(days, 'jour', 'jours')} de suite`,
    wrongCalls: (calls) => count(calls, 'erreur', 'erreurs'),
    hinted: 'avec de l’aide',
  },
  sprint: {
    goal: (minutes, penalty) =>
      `Combien de cartes en ${minutes} minutes\u00a0? Elles sont de plus en plus dures. Te tromper ou passer coûte ${penalty} secondes.`,
    skip: 'Passer',
    cards,
    right: (n) => `Bravo\u00a0! ${cards(n)}.`,
    penalty: (seconds) => `${seconds} secondes perdues`,
    left: (seconds) => `Il reste ${seconds} secondes.`,
    timeUp: (n) => `Temps écoulé\u00a0: ${cards(n)}`,
    newBest: (n) => `Nouveau record\u00a0: ${cards(n)}\u00a0!`,
    again: 'Nouveau sprint',
  },
  ghost: {
    title: 'Course fantôme',
    name: 'Fantôme',
    challenge: 'Défier un ami',
    sendBack: 'Renvoyer le défi',
    goal: (time) =>
      `Ton ami a réussi cette carte en ${time}. Bats son fantôme\u00a0: copie-la avec tes six Kumi, puis annonce.`,
    answer: (yours, theirs) =>
      `Face à tes ${yours}, ton ami a mis ${theirs}. À toi de battre son fantôme\u00a0!`,
    hinted: 'C’était avec de l’aide.',
    toBeat: (time) => `À battre\u00a0: ${time}`,
    done: (name) => `${name ?? 'Le fantôme'} a fini. Continue\u00a0!`,
    won: (gap, name) => `Tu bats ${name ?? 'le fantôme'} de ${gap}\u00a0!`,
    lost: (gap, name) => `${name ?? 'Le fantôme'} gagne de ${gap}`,
    tie: 'Égalité parfaite\u00a0!',
    walkover: (name) => `${name ?? 'Le fantôme'} l’emporte`,
    from: (name) => `${name} te défie\u00a0!`,
    counts: 'Compte comme carte du jour',
    toDaily: 'Mes cartes du jour',
    sign: 'Signer',
    signedAs: (name) => `Signé ${name}\u00a0: modifier`,
    signTitle: 'De la part de qui\u00a0?',
    signAbout:
      'Tes défis montrent ton animal, et un nom si tu veux. Toute personne qui a le lien les voit.',
    signDone: 'C’est bon',
    faults: {
      damaged: 'Ce lien de défi a été coupé ou modifié. Demande à ton ami de le renvoyer.',
      'too-long': 'Ce lien est trop long pour être un défi. Demande à ton ami de le renvoyer.',
      newer: 'Ce défi vient d’une version plus récente du jeu. Mets-le à jour, puis réessaie.',
    },
  },
} satisfies SoloText;
