import type { LookText } from './index.js';

export default {
  title: 'かおと色',
  face: 'かお',
  colour: '色',
  colours: {
    coral: 'さんご',
    mint: 'ミント',
    lilac: 'ライラック',
    sand: 'すな',
    denim: 'デニム',
    olive: 'オリーブ',
  },
} satisfies LookText;
