import type { DeckFaultText } from './index.js';

const TINTS = { M: 'magenta', C: 'cyan', Y: 'jaune' };
const LETTERS = 'M, C, Y, V, G, O, ou . pour une case vide';

export default {
  at: ({ line, card, name }, what) =>
    `Ligne ${line ?? ''}${card ? `, carte ${card}` : ''}${name ? ` (${name})` : ''}\u00a0: ${what}`,
  unbuildable: (cause) => `Cette carte est impossible à construire. ${cause}`,
  causes: {
    'too-much-tint': ({ tint, cells, halves }) =>
      `${cells.length} cases contiennent du ${TINTS[tint]}, mais les Kumi qui en ont couvrent ${halves} cases au plus.`,
    'too-little-tint': ({ tint, halves }) =>
      `Trop peu de cases contiennent du ${TINTS[tint]}\u00a0: il faut placer les ${halves} moitiés de cette couleur, avec deux Kumi au plus par case.`,
    'missing-tint': ({ tint }) =>
      `Aucune case ne contient de ${TINTS[tint]}, et il faut utiliser les six Kumi.`,
    'lonely-cell': ({ tint, cells }) =>
      `La case ${cells.join()} a besoin de ${TINTS[tint]}, mais aucune case voisine ne convient à l’autre moitié de ce Kumi.`,
    'no-fit': () =>
      'Le compte des couleurs est bon, mais les six Kumi ne tiennent pas tous ensemble.',
  },
  problems: {
    'file-too-large': ({ limit }) => `Le fichier dépasse ${limit / 1e6}\u00a0Mo.`,
    'too-many-lines': ({ limit }) => `Le fichier contient plus de ${limit} lignes.`,
    'too-many-cards': ({ limit }) => `Le fichier contient plus de ${limit} cartes.`,
    'too-many-faults': ({ limit }) => `Seules les ${limit} premières erreurs sont affichées.`,
    'text-too-long': ({ limit }) => `Un nom ou un titre ne peut pas dépasser ${limit} caractères.`,
    'newer-format': ({ text }) =>
      `Ce paquet est au format ${text}\u00a0: il faut une version plus récente du jeu.`,
    'bad-format': ({ text }) =>
      `«\u00a0${text}\u00a0» n’est pas un format. Écris «\u00a0format: 1\u00a0».`,
    'unknown-set': ({ text }) =>
      `«\u00a0${text}\u00a0» n’est pas un jeu de Kumi. Écris classic ou two-tone.`,
    'unknown-key': ({ text }) =>
      `«\u00a0${text}:\u00a0» est inconnu. Utilise format:, title:, set: ou name:, ou commence la ligne par # pour un commentaire.`,
    'misplaced-setting': ({ text }) =>
      `«\u00a0${text}:\u00a0» ne s’écrit qu’une fois, avant la première carte.`,
    'bad-letter': ({ text }) =>
      `«\u00a0${text}\u00a0» n’est pas une couleur. Utilise ${LETTERS}. Le nom d’une carte s’écrit après «\u00a0name:\u00a0».`,
    'crowded-cell': ({ text }) =>
      `Une case contient «\u00a0${text}\u00a0». Mets une seule lettre par case.`,
    'title-or-row': ({ text }) =>
      `«\u00a0${text}\u00a0» peut être un titre ou une rangée mal tapée. Écris «\u00a0title:\u00a0» devant un titre\u00a0; dans une rangée, utilise ${LETTERS}.`,
    'not-text': () =>
      'Ce n’est pas un fichier texte. Enregistre le paquet en texte brut ou en CSV.',
    'damaged-text': () => 'Certains caractères sont illisibles. Retape-les et enregistre en UTF-8.',
    'no-cards': () => 'Le fichier ne contient aucune carte.',
    'no-rows': () => 'Il n’y a aucune rangée sous ce nom.',
    'empty-card': () => 'Cette carte n’a aucune case colorée.',
    'card-too-large': () =>
      'Cette carte dépasse 6 × 6 cases. Laisse une ligne vide entre les cartes.',
    'unclear-spaces': () =>
      'Les espaces de cette rangée sont peut-être des cases vides. Écris . pour une case vide, et aligne les rangées.',
  },
  repeats: {
    same: (other) => `Cette carte est la même que ${other}.`,
    turned: (other) => `Cette carte est la même que ${other}, mais tournée.`,
    mirrored: (other) => `Cette carte est la même que ${other}, vue dans un miroir.`,
  },
} satisfies DeckFaultText;
