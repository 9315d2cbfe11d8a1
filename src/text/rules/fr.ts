import type en from './en.js';

export default {
  title: 'Comment jouer',
  players: 'De 2 à 4 joueurs',
  goal: 'Superpose tes six Kumi transparents pour copier la carte Thème. Gagne trois cartes avant les autres !',
  colours: { M: 'magenta', C: 'cyan', Y: 'jaune', V: 'violet', G: 'vert', O: 'orange' },
  round: {
    heading: 'Une manche',
    steps: {
      turn: { heading: 'Retourne une carte', text: 'Tout le monde part ensemble, le tapis vide.' },
      build: {
        heading: 'Construis vite',
        text: 'Copie la forme et les couleurs avec tes six Kumi.',
      },
      call: {
        heading: 'Crie « Kumi Kumi! »',
        text: 'Touche la carte. On vérifie alors ton tapis.',
      },
    },
    right: { heading: 'C’est juste ?', text: 'Tu gagnes la carte et tu retournes la suivante.' },
    wrong: {
      heading: 'C’est faux ?',
      text: 'Tu es mis de côté pour cette manche. Les autres continuent.',
    },
  },
  mixing: {
    heading: 'Mélanger les couleurs',
    text: 'Quand deux Kumi se croisent, leurs couleurs se mélangent. Peu importe lequel est dessus.',
  },
  stacking: {
    heading: 'Superposer',
    text: 'Pose tes six Kumi, dans le sens que tu veux. Jamais plus de deux sur une case.',
  },
  matching: {
    heading: 'Copier la carte',
    text: 'Construis où tu veux sur ton tapis. S’il y a plusieurs solutions, elles comptent toutes.',
  },
  captions: {
    chain: 'Chaque moitié peut croiser un autre Kumi.',
    doubled: 'Une couleur sur elle-même reste la même.',
    overstacked: 'Trois sur une case, c’est trop.',
    card: 'La carte',
    turned: 'Tourné, c’est juste.',
    mirrored: 'En miroir, c’est faux.',
  },
  questions: {
    heading: 'Questions',
    spare: {
      question: 'J’ai les bonnes couleurs, mais il me reste un Kumi. Que faire ?',
      answer: 'Il faut poser les six. Cache-le sur sa propre couleur : la carte ne le montre pas.',
    },
    last: {
      question: 'Tous les autres sont mis de côté. Je gagne la carte ?',
      answer: 'Pas encore ! Tu dois quand même la construire.',
    },
    nobody: {
      question: 'Et si personne ne trouve ?',
      answer: 'La carte va sous le paquet, et le même joueur en retourne une autre.',
    },
    marks: {
      question: 'À quoi servent les petits repères ?',
      answer:
        'Un point pour le magenta, un anneau pour le cyan, des traits aux coins pour le jaune. Ils s’ajoutent comme les couleurs.',
    },
  },
  paper: {
    setUp: {
      heading: 'Avant de jouer',
      text: 'Chacun prend un tapis et six Kumi du même numéro. Mélange les cartes, pose-les face cachée et choisis qui retourne la première.',
    },
    care: {
      heading: 'Attention',
      text: 'Petites pièces : ne convient pas aux enfants de moins de trois ans, qui pourraient s’étouffer. Garde les pièces loin de l’eau, de l’humidité, de la chaleur et des flammes.',
    },
  },
  screen: {
    hint: {
      question: 'Le jeu me dit-il quand j’ai trouvé ?',
      answer:
        'Pas pendant une course. Tu ne le sais qu’en criant « Kumi Kumi! », alors vérifie bien !',
    },
    time: {
      question: 'Le temps est-il limité ?',
      answer:
        'Non. Si tu bloques, tu peux abandonner la manche. Après deux minutes, l’hôte ou un joueur mis de côté peut passer la carte.',
    },
    first: {
      question: 'Nous avons crié en même temps. Qui gagne ?',
      answer:
        'Celui qui a construit le plus vite. En ligne, ton temps part du moment où la carte apparaît sur ton écran.',
    },
    sets: {
      question: 'Qu’est-ce que le jeu Bicolore ?',
      answer:
        'Un jeu plus difficile. Ses six Kumi sont tous différents, et trois ont deux couleurs.',
    },
  },
} satisfies typeof en;
