import type { KindsText } from './index.js';

export default {
  title: 'アレンジルール',
  none: 'なし',
  about: {
    none: 'ルールブックどおりのゲームです。',
    expert: '答えが1つだけで、ひっかけもある、むずかしいツートンのカードです。',
    mystery: '「？」の色はひみつ。のこったクミから考えよう。',
    memory: 'カードは8秒でうら返ります。もう一度見ているあいだは、クミを動かせません。',
  },
  classicDeck: 'エキスパートはツートン専用なので、このデッキはそのまま使います。',
  few: (kind, has) =>
    has === 0
      ? `このデッキには、${kind}にできるカードがありません。`
      : `このデッキで${kind}にできるカードは${has}まいだけです。`,
  leftOut: (kind) => `${kind}にできないカードは使いません。`,
  memory: {
    fuse: (seconds) => `あと${seconds}秒でうら返ります`,
    down: 'カードがうら返りました。',
    howToLook: 'Lを長おしするか、「カードを見る」をおすと見られます。',
    hold: '長おしで見る',
    remember: '思い出そう！',
    look: 'カードを見る',
  },
  ownPace: '最近のタイムから、ゲームの前に速さを決めます。あなたのマットは見ません。',
} satisfies KindsText;
