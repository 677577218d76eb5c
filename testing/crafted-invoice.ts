import { createHash, randomBytes } from 'node:crypto';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { bech32 } from '@scure/base';

export const FIELD = {
  hash: 1,
  routeHint: 3,
  features: 5,
  expiry: 6,
  description: 13,
  secret: 16,
  payee: 19,
  blindedPath: 20,
  descriptionHash: 23,
  finalCltv: 24,
};

export const numberWords = (value, length = 0) =>
  Array.from(value.toString(32).padStart(length, '0'), (digit) => Number.parseInt(digit, 32));

export const hexWords = (hex) => bech32.toWords(Buffer.from(hex, 'hex'));

export const randomHash = () => randomBytes(32).toString('hex');

function paddedBytes(words) {
  const bits = words.map((word) => word.toString(2).padStart(5, '0')).join('');
  return Buffer.from(bits.match(/.{1,8}/g).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2)));
}

/** Signs what no honest wallet would, and shares no code with the server. `10n` is one sat. */
export function craftInvoice(
  createdAt,
  {
    prefix = 'lnbcrt10u',
    paymentHash = randomHash(),
    expirySeconds = 3600,
    features = [8, 14],
    without = [],
    moreFields = [],
    secretKey = secp256k1.utils.randomSecretKey(),
  } = {},
) {
  const fields = [
    [FIELD.hash, hexWords(paymentHash)],
    [FIELD.secret, hexWords(randomHash())],
    [FIELD.description, []],
    [FIELD.expiry, numberWords(expirySeconds)],
    [FIELD.features, numberWords(features.reduce((bits, bit) => bits | (1n << BigInt(bit)), 0n))],
    ...moreFields,
  ].filter(([type]) => !without.includes(type));
  const words = [
    ...numberWords(Math.floor(createdAt.getTime() / 1000), 7),
    ...fields.flatMap(([type, data]) => [type, ...numberWords(data.length, 2), ...data]),
  ];
  const digest = createHash('sha256').update(prefix).update(paddedBytes(words)).digest();
  const [recovery, ...signature] = secp256k1.sign(digest, secretKey, {
    prehash: false,
    format: 'recovered',
  });
  const signatureWords = bech32.toWords(Uint8Array.from([...signature, recovery]));
  return bech32.encode(prefix, [...words, ...signatureWords], false);
}
