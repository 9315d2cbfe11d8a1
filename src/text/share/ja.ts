import type { ShareText } from './index.js';

export default {
  copied: 'コピーしました！',
  shared: 'シェアしました！',
  byHand: 'このブラウザでは自動でコピーできません。これをえらんでコピーしてください。',
} satisfies ShareText;
