import type { ReplayText } from './index.js';

export default {
  round: (number, of) => `ラウンド ${number} / ${of}`,
  earlier: '前のラウンド',
  later: '次のラウンド',
  play: '再生',
  pause: '一時停止',
  time: 'ラウンドの時間',
  speed: 'はやさ',
  calls: (name, verdict) => `${name}「クミクミ！」${verdict}`,
} satisfies ReplayText;
