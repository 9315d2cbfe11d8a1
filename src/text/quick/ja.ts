import type { QuickText } from './index.js';

export default {
  title: 'いますぐ対戦',
  about: 'オンラインのだれかや、ボットと',
  looking: 'あいてをさがしています…',
  here: (people) => `${people}人あつまりました`,
  startsIn: (seconds) => `あと${seconds}秒でスタート`,
  starting: 'まもなくスタート',
  freeSeat: 'あき',
  you: 'あなた',
  bot: (name) => `${name}（ボット）`,
  botIfAlone: 'だれも来なければ、あなたと同じはやさのボットと対戦します。',
  safe: '名前はゲームがつけます。文字は送れません。',
  cancel: 'やめる',
  nextCard: 'つぎのカードが出ます',
  timeUp: '時間ぎれ。だれもつくれませんでした',
  again: 'つぎの対戦へ',
  alone: 'ほかの人はいなくなりました。',
  idle: '2回つづけて動かさなかったので、席をあけました。',
  missed: 'この対戦は、もうはじまっています。',
  over: 'この対戦はおわりました。',
  off: 'このサーバーでは「いますぐ対戦」は使えません。',
  tooMany: (minutes) =>
    `このネットワークからの対戦が多すぎます。${minutes}分後にためしてください。`,
} satisfies QuickText;
