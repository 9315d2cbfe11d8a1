import type { KeysText } from './index.js';

export default {
  letterKeys: '文字と数字のキーをつかう',
  keyList: {
    move: ['矢印', 'マットの上を動く'],
    take: ['1 – 6', 'トレイからそのクミをとる'],
    layTowards: ['Shift + 矢印', 'その向きにおく。何ももっていなければ全体をずらす'],
    turn: ['R', 'クミをまわす'],
    lay: ['Enter', 'おく、またはもち上げる'],
    lower: ['Shift + Enter', '下のクミをもち上げる'],
    putBack: ['Delete', 'トレイにもどす'],
    cancel: ['Esc', '手をはなす'],
    undo: ['Z, X', 'もどす、クリア'],
    call: ['K', '「クミクミ！」とコール'],
    next: ['N', 'つぎのカードをめくる'],
    describe: ['D, C', 'お題全体、またはこのマスの色を読み上げる'],
    look: ['L', '長おしでメモリーのカードをもう一度見る'],
    menu: ['P, M, ?', '一時停止、メニュー、この一覧'],
  },
} satisfies KeysText;
