import type en from './en.js';

export default {
  lay: 'カードをまねしよう！クミをマットにはこんでね。',
  turn: 'クミはタップでまわせるよ。',
  mix: 'クミをかさねると、色がまざるよ！',
  six: 'クミは6まいぜんぶつかうよ。',
  call: 'カードと同じだと思ったら「クミクミ！」をおそう。',
  spoken: 'クミをえらんでから、となりあう2マスをえらんでもおけます。',
} satisfies typeof en;
