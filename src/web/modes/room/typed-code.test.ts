import { expect, test } from 'vitest';
import { readTyped } from './typed-code.js';

test.each([
  ['ｂｃｄｆ　ｇｈｊｋ', 'BCDFGHJK'],
  ['ｂっｋｆーｇっっｓ', 'BKKFGSSS'],
  ['ｂｃんｆ　ｇｈｊｎ', 'BCNFGHJN'],
  ['ｂッｋｆｇﾝｊｋ', 'BKKFGNJK'],
  ['ｂ←ｆっ↑ｔ', 'BZHFZZKT'],
  ["b'c'd'f'g'h'j'k", 'BCDFGHJK'],
  ['こそしは　きくまの', 'BCDFGHJK'],
  ['もみせすとかひて', 'MNPRSTVW'],
  ['さっさっこここそ', 'XZXZBBBC'],
  ['исва прол', 'BCDFGHJK'],
  ['ЬТЗК ЫЕМЦ', 'MNPRSTVW'],
  ['ьтзк іечя', 'MNPRSTXZ'],
  ['βψδφ γηξκ', 'BCDFGHJK'],
  ['μνπρ στως', 'MNPRSTVW'],
  ['ВСНК МРТХ', 'BCHKMPTX'],
])('%s is the code %s', (text, code) => expect(readTyped(text)).toEqual({ route: `room/${code}` }));

test.each([
  ['ｂんｆｇｈｊｋ', 'NN or XN'],
  ['ｂんｐｆｇｈｊｋ', 'N or M'],
  ['ｂっｃｈｇｈｊｋ', 'CCH or TCH'],
  ['вскм ртвс', 'by key or by look'],
  ['ㅠㅊㅇㄹ호ㅓㅏ', 'Korean'],
  ['不错的方法', 'Chinese'],
  ['لاؤيبلاتن', 'Arabic'],
])('%s (%s) blames the keyboard', (text) => expect(readTyped(text)).toEqual({ fault: 'keyboard' }));

test.each(['', 'hello', 'ＢＣＤＦ１２３４', 'bébé', 'ん'.repeat(1000)])(
  'text %# is no code',
  (text) => {
    expect(readTyped(text)).toEqual({ fault: 'no-code' });
  },
);
