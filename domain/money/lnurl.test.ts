import { bech32 } from '@scure/base';
import { describe, expect, it } from 'vitest';
import { newWallet } from '#testing/login-wallet.ts';
import { hasReferenceData, referenceJson } from '#testing/reference.ts';
import { decodeLnurl, encodeLnurl, isSignedBy } from './lnurl.ts';

const K1 = 'a1'.repeat(32);

describe('an LNURL', () => {
  it('is upper case, and carries an address far longer than bech32 allows', () => {
    const url = `https://pools.example.com/café?tag=login&k1=${K1}`;
    const lnurl = encodeLnurl(url);
    expect(lnurl).toMatch(/^LNURL1[0-9A-Z]{150,}$/);
    expect(decodeLnurl(lnurl)).toBe(url);
  });

  it.each([
    ['nothing', ''],
    ['plain text', 'https://pools.example.com'],
    ['another prefix', bech32.encodeFromBytes('lnbc', Buffer.from('https://example.com'))],
    ['a part of a byte', bech32.encode('lnurl', [31])],
  ])('is not read from %s', (_what, text) => {
    expect(decodeLnurl(text)).toBeUndefined();
  });
});

describe('a sign-in signature', () => {
  const signed = newWallet().sign(K1);

  it('holds for the challenge and the key that made it', () => {
    expect(isSignedBy(signed)).toBe(true);
  });

  it.each([
    ['another challenge', { k1: 'b2'.repeat(32) }],
    ['another key', { key: newWallet().sign(K1).key }],
    ['a key that is not on the curve', { key: `02${'00'.repeat(32)}` }],
    ['half a signature', { sig: signed.sig.slice(0, 70) }],
    ['text that is not hexadecimal', { sig: 'signed, me' }],
  ])('fails, without throwing, for %s', (_what, change) => {
    expect(isSignedBy({ ...signed, ...change })).toBe(false);
  });
});

describe.skipIf(!hasReferenceData)('the LUD vectors', () => {
  it('encodes and decodes those of LUD-01', () => {
    const { published, derived } = referenceJson('vectors/lud01.json');
    expect.assertions(published.length * 2 + derived.length);
    for (const { url, lnurl } of published) {
      expect(encodeLnurl(url)).toBe(lnurl);
      expect(decodeLnurl(lnurl)).toBe(url);
    }
    for (const { note, lnurl, valid } of derived) {
      expect([note, decodeLnurl(lnurl)]).toEqual([note, valid ? published[0].url : undefined]);
    }
  });

  it('judges those of LUD-04', () => {
    const { published, derived } = referenceJson('vectors/lud04.json');
    expect.hasAssertions();
    for (const vector of [...published, ...derived]) {
      expect([vector.note, isSignedBy(vector)]).toEqual([vector.note, vector.valid]);
    }
  });
});
