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
  'BCDF GHJK MNPR STVW',
  'bcdf-ghjk-mnpr-stvw',
  'bcdfghjkmnprstvw',
  'ｂｃｄｆ　ｇｈｊｋーｍｎｐｒ　ｓｔｖｗ',
  'こそしは　きくまの　もみせす　とかひて',
  'исва прол ьтзк ыемц',
  'Your pass is BCDF GHJK MNPR STVW.',
  'https://example.org/kumi/#/pass/BCDFGHJKMNPRSTVW',
])('K3: %s is a pass', (text) => {
  expect(readTyped(text)).toEqual({ route: 'pass/BCDFGHJKMNPRSTVW' });
});

test.each([
  'BCDF GHJK M',
  'BCDF GHJK MNPR',
  'BCDF GHJK MNPR STV',
  'BCDF GHJK MNPR STVWW',
  'BCDF GHJK MNPR 5TUW',
  '8CDF GHJK MNPR STVW',
])('K3: %s is a faulty pass, and no room', (text) => {
  expect(readTyped(text)).toEqual({ fault: 'no-pass' });
});

test.each([
  'code BCDF GHJK',
  'room BCDF GHJK',
  'BCDF GHJK!',
  'The code is BCDF GHJK',
  '#/room/BCDFGHJK',
])('%s is still a room', (text) => expect(readTyped(text)).toEqual({ route: 'room/BCDFGHJK' }));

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

test.each(['bcdf ghjk. mnpr stvw', 'bcdf.ghjk.mnpr.stvw.', 'BCDF, GHJK, MNPR, STVW'])(
  '%s is a pass, and not a room',
  (text) => expect(readTyped(text)).toEqual({ route: 'pass/BCDFGHJKMNPRSTVW' }),
);
