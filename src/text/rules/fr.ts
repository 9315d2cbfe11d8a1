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
    questions: {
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
      pieces: {
        question: 'Est-ce exactement le jeu de la boîte ?',
        answer:
          'Les règles suivent son livret. Nous avons déduit du texte la forme et les couleurs des Kumi, sans les comparer à une boîte. Les cartes sont les nôtres.',
      },
      numbers: {
        question: 'À quoi servent les numéros des vrais Kumi ?',
        answer: 'À reconnaître les Kumi de chaque joueur. Ils ne changent jamais ce qui est juste.',
      },
      rivals: {
        question: 'Les autres voient-ils mon tapis ?',
        answer:
          'En ligne, ils voient seulement combien de Kumi tu as posés. À la fin de la manche, tout le monde voit le tapis de ceux qui ont crié.',
      },
      turning: {
        question: 'Retourner la carte donne-t-il de l’avance ?',
        answer:
          'Non. Le compte à rebours est le même pour tous. Si ce joueur attend dix secondes, n’importe qui peut la retourner.',
      },
      offline: {
        question: 'Puis-je jouer sans Internet ?',
        answer:
          'Oui, après une visite à une adresse en https : tout marche, sauf les salons et l’impression. Le menu de ton navigateur peut ajouter le jeu à ton écran d’accueil.',
      },
    },
    right: 'Juste',
    wrong: 'Faux',
    gestures: {
      heading: 'Déplacer tes Kumi',
      drag: 'Glisse un Kumi de la réserve vers le tapis.',
      turn: 'Touche un Kumi : il tourne autour de la moitié touchée.',
      stroke: 'Plus rapide : touche un Kumi dans la réserve, puis glisse sur deux cases.',
      lower: 'Appuie longtemps sur une pile pour prendre le Kumi du dessous.',
      slide: 'Tire une case vide pour tout déplacer.',
      remove: 'Glisse un Kumi hors du tapis pour le ranger.',
      keys: 'À la souris, un clic droit ou la molette tourne le Kumi que tu déplaces. Au clavier, appuie sur « ? » pendant une partie pour voir les touches.',
    },
  },
} satisfies typeof en;
