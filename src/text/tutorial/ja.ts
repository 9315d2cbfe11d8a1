import type en from './en.js';

export default {
  lessons: {
    place: 'カードをまねしよう！クミをマットにはこんでね。',
    turn: 'クミをタップすると、まわるよ。',
    mix: 'クミをかさねると、色がまざるよ！',
    copy: 'いいね！つづきも作ろう。',
    own: 'それでもいいよ！ クミはタップでまわせるよ。',
    limit: 'あと1まい！2まいの上におけるかな？',
    hide: 'かさねるのは2まいまで！同じ色の上にかくそう。',
    call: '6まいおけたら「クミクミ！」',
  },
  again: 'おしい！もういちど。',
  step: (step, of) => `ステップ ${step}／${of}。`,
  choose: {
    lay: (kumi, first, second) => `${kumi}、${first}、${second} のじゅんにえらびます。`,
    turn: (cell) => `${cell} をえらびます。`,
  },
  keys: {
    lay: (digit) => `キー：${digit} のあと Enter`,
    one: (key) => `キー：${key}`,
  },
  skip: 'とばす',
  won: 'カードをゲット！',
  skipped: 'あそんでみよう！',
  race: 'ゲームでは、みんなでいっせいに作ります。先にカードを3まい集めた人の勝ち！',
  replay: 'はじめから',
} satisfies typeof en;
