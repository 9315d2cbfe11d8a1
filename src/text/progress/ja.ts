import type { ProgressText } from './index.js';

export default {
  empty: {
    heading: 'さいしょのカードがまっているよ',
    about: 'カードを作ると、タイムや勝った回数、星がここにたまっていきます。',
  },
  totals: {
    solves: '作ったカード',
    accuracy: '正解率',
    matches: '勝ったゲーム',
    rounds: '勝ったラウンド',
    streak: 'れんぞく日数',
    stars: '星',
  },
  outOf: (part, whole) => `${whole}回中${part}回`,
  played: (total) => `${total}回中`,
  longest: (days) => `最高${days}日`,
  onCards: (cards) => `カード${cards}まいで`,

  times: 'タイム',
  level: 'レベル',
  best: 'ベスト',
  lately: 'さいきん',
  none: 'まだありません',
  seconds: (seconds) => `${seconds}秒`,
  timesNote: (cards) =>
    `「さいきん」は、新しい${cards}まいのまんなかのタイムです。ヒントを使ったタイムは数えません。`,
  sprint: (cards) => `スプリントのベスト：${cards}まい`,

  chart: {
    heading: 'はやくなったかな？',
    tooFew: 'このレベルのカードをヒントなしで2まい作ると、グラフが出ます。',
    picture: (cards) => `さいきんの${cards}まいのタイムのグラフ`,
    faster: (from, to) => `はやくなっています！${from}から${to}になりました。`,
    steady: (time) => `${time}くらいで安定しています。`,
    slower: (from, to) => `さいきんは${to}くらい、前は${from}くらいでした。`,
    key: '点はカード1まい。下にあるほどはやいタイムです。',
    list: 'タイムをリストで見る',
  },

  file: {
    heading: '記録をとっておく',
    about:
      '記録とデッキはこのブラウザの中だけにあります。ファイルに書き出すと、とっておいたり、ほかの端末で読みこんだりできます。読みこんだ記録は、今ある記録にくわわります。',
    export: '書き出す',
    import: '読みこむ',
    exported: (name) => `ダウンロードの中の ${name} を見てください。`,
    imported: '読みこみました！ファイルの中身をくわえました。',
    nothingNew: 'このファイルの記録は、もう全部入っています。',
    unsaved: '読みこみましたが、このブラウザに保存できません。ファイルはとっておいてください。',
    faults: {
      'not-progress': 'このゲームの記録ファイルではありません。',
      damaged: 'ファイルがこわれているか、とちゅうで切れています。もう一度書き出してください。',
      'too-large': 'ファイルが大きすぎて読みこめません。',
      newer: '新しいバージョンのファイルです。ページを読みこみ直してから、ためしてください。',
      unopened: 'ファイルを開けませんでした。',
    },
    unchanged: '記録はかわっていません。',
  },
} satisfies ProgressText;
