import type { DecksText } from './index.js';

export default {
  tooSmall: (has, needed) =>
    `このゲームにはカードが${needed}まい必要です。デッキで使えるのは${has}まいです。`,
  fillUp: (missing) => `いつものカードを${missing}まい足す`,
} satisfies DecksText;
