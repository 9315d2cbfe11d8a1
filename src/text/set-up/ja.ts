import type { SetUpText } from './index.js';

export default {
  source: {
    title: 'つかうカード',
    origins: { 'built-in': 'いつもの', fresh: 'あたらしい', own: '自分のデッキ' },
    deck: 'デッキ',
    deckName: (title, cards) => `${title}（${cards}まい）`,
    filled: (needed, missing) =>
      `カードが${needed}まい必要なので、いつものカードを${missing}まい足します。`,
  },
  handicap: {
    playsAs: 'あそぶ人',
    presets: { child: 'こども', 'grown-up': 'おとな', expert: '名人' },
    about: {
      child: 'わくが見えて、1回まちがえてもOK',
      'grown-up': 'なし',
      expert: '10秒おくれてスタート',
    },
    title: 'ハンデ',
    outlines: 'カードにクミのわくを表示する',
    forgive: 'まちがいを1ラウンドに1回ゆるす',
    lock: 'マットをロックして、おくれてスタート',
    none: 'なし',
    seconds: (seconds) => `${seconds}秒`,
  },
} satisfies SetUpText;
