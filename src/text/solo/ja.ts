import type { SoloText } from './index.js';

const cards = (n: number): string => `${n}まい`;
const needs = ({ colour, tint }: { colour: string; tint: string }): string =>
  `この${colour === tint ? '' : `${colour}の`}マスには${tint}がいるよ。`;

export default {
  hint: 'ヒント',
  showMe: '見せて',
  why: 'なぜ？',
  hintHelp: 'ヒント（Hキー）は、まず理由を教えます。もう一度おすと、動かし方が見られます。',
  allRight: 'お題どおり！「クミクミ！」と言おう。',
  reasons: {
    'one-neighbour': (f) => `${needs(f)}${f.tint}が入っているとなりは1つだけ。`,
    'one-neighbour-left': (f) => `${needs(f)}まだ${f.tint}をおけるとなりは1つだけ。`,
    'one-kumi': (f) => `${needs(f)}ここにおけるクミは1まいだけ。`,
    'one-partner': (f) => `${needs(f)}そのクミをのばせるとなりは1つだけ。`,
    'one-place': (f) => `${f.kumi}をおける場所は1つだけ。このマスにかかるよ。`,
    'any-way': (f) => `${needs(f)}おき方は${f.ways}とおり。どれでもOK。`,
    'look-ahead': (f) => `${needs(f)}${f.ways}とおりのうち、のこりもおけるのは？`,
    hidden: (f) => `色はもう全部そろったよ。${f.kumi}は同じ色の上にかくそう。`,
    outside: (f) => `ここの${f.kumi}は、お題の形からはみ出しているよ。`,
    'wrong-tint': (f) => `このマスは${f.colour}。${f.tint}は入らないよ。`,
    twice: (f) => `このマスは${f.colour}。${f.tint}を2まい重ねても${f.tint}のままだよ。`,
    wasted: (f) => `ここで${f.tint}を重ねると、ほかのマスの分が足りないよ。`,
    stranded: (f) => `${needs(f)}でも${f.kumi}のせいでおけないよ。`,
    'dead-end': (f) => `ここの${f.kumi}は合っていそうだけど、のこりがおけなくなるよ。`,
    mirrored: () => 'かがみにうつした形だよ。回すのはOK、うら返しはダメ。',
    edge: () => 'いい調子！でも、お題のこのマスがマットからはみ出すよ。',
  },
  advice: {
    place: (kumi) => `${kumi}を点線のわくにおこう。`,
    move: (kumi) => `この${kumi}を点線のわくに動かそう。`,
    'take-back': (kumi) => `この${kumi}をトレイにもどそう。`,
  },
  slide: (ways) => `空いているマスをドラッグして、全体を${ways.join('、')}ずらそう。`,
  ways: {
    left: (n) => `左に${n}マス`,
    right: (n) => `右に${n}マス`,
    up: (n) => `上に${n}マス`,
    down: (n) => `下に${n}マス`,
  },
  pointer: {
    card: (cell) => `お題の${cell}。`,
    cloth: (cell) => `マットの${cell}。`,
    turned: (degrees) => `お題を時計回りに${degrees}度回した向きです。`,
    from: (halves) => `今は${halves.join('と')}にあります。`,
    to: (halves) => `おく場所は${halves.join('と')}です。`,
  },

  stars: (stars) => `星3つのうち${stars}つ`,
  best: (result) => `ベスト：${result}`,
  noRecord: 'ヒントありのタイムは記録になりません。',
  built: (time) => `${time}でできた！`,
  builtWithHelp: (time) => `${time}でできた（ヒントあり）`,
  newBest: (time) => `新記録！${time}`,
  givenUp: 'こうすると作れるよ',
  again: 'もう一度',

  practice: {
    endless: '新しいカードをどんどん',
    fresh: '新しいカード',
    card: (number) => `カード${number}`,
    ownDecks: 'あなたのデッキ',
    next: 'つぎのカード',
    allCards: 'カード一覧',
    starsWon: (stars, of) => `星 ${stars} / ${of}`,
    threeStars: (time) => `星3つ：${time}以内、まちがいなし`,
    starRule: '作れたら星1つ、ヒントなしなら2つ。さらに、はやく、一回で正解すると3つです。',
    noDeck: 'このデッキは、この端末に保存されていません。',
    emptyDeck: 'このデッキには、作れるカードがまだありません。',
  },
  daily: {
    goal: '1日1まい、みんな同じお題です。6まいのクミで作って、コールしよう。',
    other: (set) => `${set}のカードへ`,
    today: '今日のカードへ',
    tomorrow: 'また明日、新しいお題！',
    streak: (days) => `🔥 ${days}日れんぞく`,
    share: '結果をシェア',
    wrongCalls: (calls) => `まちがい${calls}回`,
    hinted: 'ヒントあり',
  },
  sprint: {
    goal: (minutes, penalty) =>
      `${minutes}分で何まい作れるかな？だんだんむずかしくなるよ。まちがいやパスは${penalty}秒マイナス。`,
    other: (set) => `${set}にする`,
    skip: 'パス',
    cards,
    right: (n) => `正解！${cards(n)}。`,
    penalty: (seconds) => `${seconds}秒マイナス`,
    left: (seconds) => `のこり${seconds}秒。`,
    timeUp: (n) => `時間切れ：${cards(n)}`,
    newBest: (n) => `新記録！${cards(n)}`,
    again: 'もう一度',
  },
  ghost: {
    title: 'ゴーストレース',
    name: 'ゴースト',
    challenge: '友だちにちょうせん',
    sendBack: '記録を送り返す',
    goal: (time) =>
      `友だちは、このお題を${time}で作りました。6まいのクミで作ってコールし、ゴーストに勝とう！`,
    answer: (yours, theirs) =>
      `あなたの${yours}に対して、友だちは${theirs}でした。こんどは友だちのゴーストと勝負！`,
    hinted: '（ヒントあり）',
    toBeat: (time) => `目標：${time}`,
    done: 'ゴーストはゴール。最後まで作ろう！',
    won: (gap) => `${gap}差でゴーストに勝ち！`,
    lost: (gap) => `${gap}差でゴーストの勝ち`,
    tie: 'ぴったり同じタイム！',
    walkover: '今回はゴーストの勝ち',
    faults: {
      damaged:
        'このリンクは、とちゅうで切れたか、書きかえられています。もう一度送ってもらってください。',
      'too-long': 'このリンクは長すぎます。もう一度送ってもらってください。',
      newer: 'これは新しいバージョンのリンクです。ゲームを更新してから、もう一度ひらいてください。',
    },
  },
} satisfies SoloText;
