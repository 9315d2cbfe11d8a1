import type { TogetherText } from './index.js';

export default {
  people: '人数',
  how: 'あそびかた',
  ways: { together: 'みんな同時に', turns: 'じゅんばんに' },
  about: {
    together: '画面をたいらに置いて、まわりにすわりましょう。ひとりずつマットとボタンがあります。',
    turns:
      '「じゅんばんに」は、本来のルールとはちがうアレンジです。同じカードをひとりずつつくって、タイムをくらべます。ほかの人は見ないでね。いちばん速く正解した人がカードをもらいます。',
  },
  tooSmall: (people) => `この画面は、${people}人で同時にあそぶには小さすぎます。`,
  waitForAll: '全員を待つ（最長1分）',
  owner: 'このプレイヤーの結果が、この端末の記録に入ります。',
  noTouch: '同時にあそぶには、タッチ画面がひつようです。',

  giveUp: (name) => `ギブアップ：${name}`,

  turnOf: (name) => `${name}の番！`,
  lookAway: 'ほかの人は見ないでね。',
  fastestTakes: 'いちばん速く正解した人がカードをもらいます。',
  toBeat: (seconds) => `記録：${seconds}秒`,
  rightIn: (name, seconds) => `${name}は${seconds}秒で正解。`,
  passTo: (name) => `${name}にわたす`,
  finish: (name) => `つづき：${name}`,
} satisfies TogetherText;
