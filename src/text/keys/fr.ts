import type { KeysText } from './index.js';

export default {
  letterKeys: 'Touches de lettres et de chiffres',
  keyList: {
    move: ['Flèches', 'Se déplacer sur le tapis'],
    take: ['1 – 6', 'Prendre ce Kumi dans la réserve'],
    layTowards: ['Maj + flèche', 'Le poser dans ce sens ou, main vide, tout faire glisser'],
    turn: ['R', 'Tourner un Kumi'],
    lay: ['Entrée', 'Le poser, ou en reprendre un'],
    lower: ['Maj + Entrée', 'Reprendre celui du dessous'],
    putBack: ['Suppr', 'Le remettre dans la réserve'],
    cancel: ['Échap', 'Lâcher'],
    undo: ['Z, X', 'Annuler, vider'],
    call: ['K', 'Annoncer « Kumi Kumi! »'],
    next: ['N', 'Retourner la carte suivante'],
    describe: ['D, C', 'Entendre toute la carte, ou sa couleur à cette case'],
    look: ['L', 'Maintenir pour revoir une carte Mémoire'],
    menu: ['P, M, ?', 'Pause, menu, cette liste'],
  },
} satisfies KeysText;
