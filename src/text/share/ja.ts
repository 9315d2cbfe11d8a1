import type { ShareText } from './index.js';

export default {
  copied: 'コピーしました！',
  shared: 'シェアしました！',
  reach: {
    network: 'このネットワークの中だけで使えます。',
    computer: 'このパソコンだけで使えます。',
  },
  byHand: 'このブラウザでは自動でコピーできません。これをえらんでコピーしてください。',
} satisfies ShareText;
