import type { DealerText } from './index.js';

export default {
  nextCard: 'つぎのカード',
  solution: 'こたえ',
  nextKumi: 'つぎのクミ',
  laid: (step, kumi, cells) => `${step}こめ、${kumi}：${cells.join('、')}。`,
  fullScreen: '全画面',
  emptyDeck: 'このデッキには、つくれるカードがまだありません。',

  scores: 'とく点',
  tapToScore: 'カードをとった人をタップ',
  holds: (name, cards) => `${name}：${cards}枚。`,
  givePoint: '1枚あげる',
  takeBack: (name) => `${name}から1枚もどす`,
  newMatch: '新しいゲーム',

  options: 'カードとプレイヤー',
  shuffle: 'カードをまぜる',
  scorers: 'プレイヤーやチームの数',
  noScores: 'とく点なし',
  cardsWin: (cards) => `先に${cards}枚とったら勝ち`,

  keyList: {
    forward: ['→, Page Down', 'すすむ：カード、こたえを1こずつ、つぎのカード'],
    back: ['←, Page Up', '1つもどる'],
    next: ['N', 'こたえを見ずに、つぎのカードへ'],
    score: ['1 – 8', 'そのプレイヤーに1枚あげる'],
    undo: ['Z', 'さいごの1枚をもどす'],
    blank: ['B, .', 'カードをかくす、見せる'],
    describe: ['D', 'カードを読みあげる'],
    menu: ['F, M, ?', '全画面、カードとプレイヤー、この一覧'],
  },
} satisfies DealerText;
