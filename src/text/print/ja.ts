import type en from './en.js';

const nameOf = (card: number | null): string =>
  card === null ? 'デッキのタイトル' : `カード${card}の名前`;

export default {
  game: 'Color Stack Match!',
  sets: { classic: 'クラシック', 'two-tone': 'ツートン' },
  levels: { easy: 'かんたん', medium: 'ふつう', hard: 'むずかしい' },
  kinds: {
    expert: 'エキスパート（アレンジ）',
    mystery: 'ミステリー（アレンジ）',
    memory: 'メモリー（アレンジ）',
  },
  parts: {
    cards: 'お題カード',
    rules: 'ルール',
    cloths: 'マット',
    worksheet: 'ワークシート',
    answers: '答え',
    packs: 'クミ（透明フィルム用）',
  },
  checkBar: 'この線は50 mmです。ちがうときは100%（実際のサイズ）で印刷してください。',
  cards: {
    note: '厚めの紙に印刷して、線に合わせて切ってください。',
    twoSided: '厚めの紙に両面印刷して、この面の線に合わせて切ってください。',
    mystery: '「?」の色は、のこったクミでわかるよ',
    blank: '自分のカードを作ろう！',
  },
  cloths: {
    note: (mm) => `白い紙に、ひとり1まい印刷してください。1マスはクミと同じ${mm} mmです。`,
  },
  packs: {
    note: 'クミは、プリンター（インクジェット／レーザー）に合うフィルムに片面印刷してください。合わないと、にじんだり溶けたりします。',
    label: (number) => `パック${number}`,
  },
  answers: {
    note: 'ひとつのわくが、クミ1まいです。小さな「2」は、同じ色が重なっているところです。',
    count: (solutions) => (solutions === 1 ? '答えはこれだけ' : `${solutions}とおりのうちのひとつ`),
  },
  worksheet: {
    heading: '6まいのクミを見つけよう',
    name: 'なまえ',
    note: 'クミを1まいずつ線でかこんで、チェックをつけよう。クミは、となり合う2マスの大きさです。クミが重なると、マークも合わさります。同じ色の上にかくれているときは、マークはそのままです。1マスに重ねられるのは2まいまで！',
    mystery: '「?」は何色かな',
    example: '2まいが重なったところ',
  },
  warnings: {
    missing: (card, characters) =>
      `${nameOf(card)}に、印刷できない文字があります（${characters}）。かわりに四角い「?」を印刷します。`,
    shortened: (card) => `${nameOf(card)}は長すぎるので、とちゅうまで印刷します。`,
  },
} satisfies typeof en;
