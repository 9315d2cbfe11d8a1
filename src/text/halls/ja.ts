import type { HallsText } from './index.js';

export default {
  setup: 'あいてとカードをえらぶ',
  practice: 'ヒントつきで1まいずつ',
  sprint: '3分で何まいつくれる？',
  journey: 'はじめのいっぽから、エキスパートまで',
  room: 'リンクで友だちを3人までよぶ',
  party: 'クラスや大家族で、100人まで',
  reports: 'だれが、どこでつまずいているか',
  join: '友だちに聞いたコードを入れる',
  together: 'タブレットをかこんで、またはじゅんばんに',
  rules: 'あそびかたと、できること',
  progress: 'タイムと勝ち数、ファイルに保存',
  workshop: '自分のカードとデッキをつくる',
  print: '本物のテーブルでつかうカードとクミ',
  dealer: '本物のクミや教室むけの大きなカード',
} satisfies HallsText;
