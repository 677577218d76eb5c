import { secp256k1 } from '@noble/curves/secp256k1.js';
import { describe, expect, it } from 'vitest';
import {
  craftInvoice,
  FIELD,
  hexWords,
  numberWords,
  randomHash,
} from '#testing/crafted-invoice.ts';
import { hasReferenceData, referenceJson } from '#testing/reference.ts';
import { publicKeyOf } from './bolt11.ts';
import { decodeInvoice, readPayable } from './read-invoice.ts';

const NOW = new Date('2026-09-01T12:00:00Z');
const ourKey = secp256k1.utils.randomSecretKey();
const node = { network: 'regtest', publicKey: publicKeyOf(ourKey) };
const crafted = (options) => craftInvoice(NOW, options);
const read = (text, now = NOW) => readPayable(text, node, now);

describe.skipIf(!hasReferenceData)('the BOLT 11 vectors', () => {
  const NETWORKS = { bc: 'bitcoin', tb: 'testnet' };
  const vectors = () => referenceJson('vectors/bolt11.json');
  const hasIgnoredFields = ({ title }) => title.includes('fields which must be ignored');

  it('are read when valid', () => {
    expect.hasAssertions();
    for (const vector of vectors().valid.filter((each) => !hasIgnoredFields(each))) {
      expect([vector.title, decodeInvoice(vector.invoice)]).toMatchObject([
        vector.title,
        {
          paymentHash: vector.payment_hash,
          network: NETWORKS[vector.prefix],
          millisats: BigInt(vector.amount_msat ?? 0),
          payee: vector.observed.payee_by_invoices,
        },
      ]);
    }
  });

  it("are refused with fields to ignore, on which LND's client would throw", () => {
    const refused = vectors().valid.filter(hasIgnoredFields);
    expect(refused.map(({ invoice }) => decodeInvoice(invoice))).toEqual([undefined]);
  });

  it('are refused when invalid', () => {
    expect.hasAssertions();
    for (const { title, invoice } of vectors().invalid)
      expect([title, decodeInvoice(invoice)]).toEqual([title, undefined]);
  });
});

it.each([
  ['bare', (text) => text],
  ['with spaces around it', (text) => ` \t${text}\n`],
  ['wrapped over lines', (text) => text.replace(/.{70}/g, '$& \r\n')],
  ['in upper case', (text) => text.toUpperCase()],
  ['as a link', (text) => `lightning:${text}`],
  ['as a link with slashes', (text) => `lightning://${text}`],
  ['as a QR code holds it', (text) => `LIGHTNING:${text.toUpperCase()}`],
  ['alone in a BIP 21 link', (text) => `bitcoin:?lightning=${text}`],
  ['within a BIP 21 link', (text) => `bitcoin:x?amount=1&lightning=${text.toUpperCase()}&label=a`],
])('reads an invoice pasted %s', (_how, paste) => {
  const paymentHash = randomHash();
  const invoice = crafted({ paymentHash });
  expect(read(paste(invoice))).toEqual({
    invoice,
    paymentHash,
    sats: 1000,
    expiresAt: new Date('2026-09-01T13:00:00Z'),
  });
});

it.each([
  ['payment hashes', FIELD.hash, hexWords(randomHash())],
  ['secrets', FIELD.secret, hexWords(randomHash())],
  ['expiries', FIELD.expiry, numberWords(60)],
  ['sets of features', FIELD.features, numberWords(2 ** 8)],
])('refuses two %s, since the node might take the other', (_what, type, words) => {
  expect(() => read(crafted({ moreFields: [[type, words]] }))).toThrow(/not a valid/);
});

const DESCRIPTION_HASH = [FIELD.descriptionHash, hexWords(randomHash())];
const BLINDED = {
  without: [FIELD.secret],
  features: [8, 25, 262],
  moreFields: [[FIELD.blindedPath, hexWords(randomHash())]],
};

it.each([
  ['a blinded path and no secret', BLINDED],
  ["only a description's hash", { without: [FIELD.description], moreFields: [DESCRIPTION_HASH] }],
])('takes an invoice with %s', (_what, options) => {
  expect(read(crafted(options)).sats).toBe(1000);
});

it.each([
  ['no description', { without: [FIELD.description] }],
  ['both kinds of description', { moreFields: [DESCRIPTION_HASH] }],
  ['no secret', { without: [FIELD.secret] }],
  [
    'a blinded path and a route hint',
    { ...BLINDED, moreFields: [...BLINDED.moreFields, [FIELD.routeHint, []]] },
  ],
  ['an offer of AMP', { features: [8, 14, 31] }],
])('refuses an invoice with %s, as LND would', (_what, options) => {
  expect(() => read(crafted(options))).toThrow(/not a valid/);
});

it('believes a named payee only if that payee signed', () => {
  const secretKey = secp256k1.utils.randomSecretKey();
  const payee = publicKeyOf(secretKey);
  const moreFields = [[FIELD.payee, hexWords(payee)]];
  expect(decodeInvoice(crafted({ moreFields, secretKey })).payee).toBe(payee);
  expect(decodeInvoice(crafted({ moreFields }))).toBeUndefined();
});

it('rounds a fraction of a sat up', () => {
  expect(read(crafted({ prefix: 'lnbcrt10010p' })).sats).toBe(2);
});

it('takes an invoice until the instant that it expires', () => {
  expect(read(crafted(), new Date('2026-09-01T12:59:59.999Z')).sats).toBe(1000);
  expect(() => read(crafted(), new Date('2026-09-01T13:00:00Z'))).toThrow(/expired/);
});

it.each([
  [/not a valid/, crafted().replace('lnbcrt', 'LNBCRT')],
  [/testnet network/, crafted({ prefix: 'lntb10u' })],
  [/more sats than exist/, crafted({ prefix: `lnbcrt${'9'.repeat(12)}m` })],
  [/own invoices/, crafted({ secretKey: ourKey })],
])('refuses with %s', (reason, invoice) => {
  expect(() => read(invoice)).toThrow(reason);
});
