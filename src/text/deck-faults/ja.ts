import type { DeckFaultText } from './index.js';

const TINTS = { M: 'マゼンタ', C: 'シアン', Y: 'イエロー' };
const LETTERS = 'M・C・Y・V・G・O と、空きマスの「.」';

export default {
  at: ({ line, card, name }, what) =>
    `${line ?? ''}行目${card ? `、${card}枚目のカード` : ''}${name ? `（${name}）` : ''}：${what}`,
  unbuildable: (cause) => `このカードは作れません。${cause}`,
  causes: {
    'too-much-tint': ({ tint, cells, halves }) =>
      `${TINTS[tint]}を使うマスが${cells.length}個ありますが、クミでおおえるのは${halves}マスまでです。`,
    'too-little-tint': ({ tint, halves }) =>
      `${TINTS[tint]}を使うマスが足りません。${halves}マス分を全部置きますが、1マスに重ねられるのは2枚までです。`,
    'missing-tint': ({ tint }) => `${TINTS[tint]}を使うマスがありません。クミは6枚とも使います。`,
    'lonely-cell': ({ tint, cells }) =>
      `${cells.join()}のマスには${TINTS[tint]}がいりますが、そのクミのもう半分を置けるマスがとなりにありません。`,
    'no-fit': () => '色の数は合っていますが、6枚のクミを全部は置けません。',
  },
  problems: {
    'file-too-large': ({ limit }) => `ファイルが${limit / 1e6}MBをこえています。`,
    'too-many-lines': ({ limit }) => `ファイルが${limit}行をこえています。`,
    'too-many-cards': ({ limit }) => `カードが${limit}枚をこえています。`,
    'too-many-faults': ({ limit }) => `はじめの${limit}件だけを表示しています。`,
    'text-too-long': ({ limit }) => `名前やタイトルは${limit}文字までです。`,
    'newer-format': ({ text }) =>
      `このデッキは形式${text}です。新しいバージョンのゲームで開いてください。`,
    'bad-format': ({ text }) =>
      `「${text}」という形式はありません。「format: 1」と書いてください。`,
    'unknown-set': ({ text }) =>
      `「${text}」というセットはありません。classic か two-tone と書いてください。`,
    'unknown-key': ({ text }) =>
      `「${text}:」は使えません。format:、title:、set:、name: のどれかにするか、メモなら行の先頭に # をつけてください。`,
    'misplaced-setting': ({ text }) => `「${text}:」は、最初のカードより上に1回だけ書けます。`,
    'bad-letter': ({ text }) =>
      `「${text}」は色ではありません。使えるのは ${LETTERS}です。カードの名前は「name:」のあとに書きます。`,
    'crowded-cell': ({ text }) =>
      `1つのマスに「${text}」が入っています。1マスに1文字ずつ書いてください。`,
    'title-or-row': ({ text }) =>
      `「${text}」がタイトルなのか、マスの書きまちがいなのかわかりません。タイトルなら前に「title:」をつけてください。マスに使えるのは ${LETTERS}です。`,
    'not-text': () => 'テキストファイルではありません。テキストかCSVで保存してください。',
    'damaged-text': () => '読めない文字があります。入力しなおして、UTF-8で保存してください。',
    'no-cards': () => 'ファイルにカードがありません。',
    'no-rows': () => 'この名前の下にマスがありません。',
    'empty-card': () => 'このカードには色のついたマスがありません。',
    'card-too-large': () => 'このカードは6×6マスより大きいです。カードの間は1行あけてください。',
    'unclear-spaces': () =>
      'この行のスペースが空きマスなのかわかりません。空きマスは「.」と書いて、行の左をそろえてください。',
  },
  repeats: {
    same: (other) => `このカードは${other}と同じです。`,
    turned: (other) => `このカードは${other}を回したものです。`,
    mirrored: (other) => `このカードは${other}を鏡にうつしたものです。`,
  },
} satisfies DeckFaultText;
