import type { KeepingText } from './index.js';

export default {
  mayBeErased: 'このブラウザでは、1週間ひらかないとデッキと記録が消えることがあります。',
  saveCopy: 'コピーを保存する',
} satisfies KeepingText;
