import { describe, expect, it } from 'vitest';
import { listSecretOf, newKey, proofOf, readKey } from './key.js';
import { decryptList, encryptList } from './list.js';

const list = {
  title: 'Year 3',
  pupils: [
    { number: 1, name: 'ليلى 🌙', pass: 'BCDFGHJKMNPRSTVW', language: 'ar' },
    { number: 2, name: 'Ben', pass: 'WVTSRPNMKJHGFDCB' },
  ],
};

describe('a key', () => {
  const key = newKey();

  it('is read in either case, and with a sentence stuck to it', () => {
    expect(readKey(key.toUpperCase())).toEqual({ key });
    expect(readKey(`${key}and`)).toEqual({ key });
  });

  it('says when it is cut or mistyped', () => {
    for (let length = 0; length < key.length; length++) {
      expect(readKey(key.slice(0, length))).toEqual({ fault: 'key-cut' });
    }
    expect(readKey(`${key.slice(0, -1)}x`)).toEqual({ fault: 'key-mistyped' });
  });

  it('gives the secrets that HKDF-SHA256 does, which stored classes depend on', async () => {
    const { hkdfSync } = await import('node:crypto');
    const derived = (purpose) => Buffer.from(hkdfSync('sha256', key, '', purpose, 32));
    expect(proofOf(key)).toBe(derived('kumi class proof').toString('hex'));
    expect(Buffer.from(listSecretOf(key))).toEqual(derived('kumi class list'));
  });
});

describe('an encrypted list', () => {
  const key = newKey();
  const encrypted = encryptList(list, key);

  it('opens with its key alone, and not once it is changed', () => {
    expect(decryptList(encrypted, key)).toEqual(list);
    expect(() => decryptList(encrypted, newKey())).toThrow('list-damaged');
    expect(() => decryptList(encrypted, proofOf(key))).toThrow('list-damaged');
    const changed = encrypted.replace(/.$/, (last) => (last === '0' ? '1' : '0'));
    expect(() => decryptList(changed, key)).toThrow('list-damaged');
  });

  it('is different each time, and as long whatever the names are', () => {
    expect(encryptList(list, key)).not.toBe(encrypted);
    expect(encryptList({ title: '', pupils: [] }, key)).toHaveLength(encrypted.length);
  });
});
