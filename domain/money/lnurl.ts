import { secp256k1 } from '@noble/curves/secp256k1.js';
import { bech32, hex, utf8 } from '@scure/base';

const PREFIX = 'lnurl';
/** An LNURL is bech32 without the 90-character limit. */
const NO_LIMIT = false;

/** Upper case makes a smaller QR code. */
export const encodeLnurl = (url: string) =>
  bech32.encode(PREFIX, bech32.toWords(utf8.decode(url)), NO_LIMIT).toUpperCase();

export function decodeLnurl(lnurl: string): string | undefined {
  const decoded = bech32.decodeUnsafe(lnurl, NO_LIMIT);
  const bytes = decoded && decoded.prefix === PREFIX && bech32.fromWordsUnsafe(decoded.words);
  return bytes ? new TextDecoder().decode(bytes) : undefined;
}

/** LUD-04 signs the challenge itself, unhashed, and some wallets do not normalize S. */
export const LOGIN_SIGNATURE = { format: 'der', prehash: false, lowS: false } as const;

export function isSignedBy({ k1, key, sig }: Record<'k1' | 'key' | 'sig', string>): boolean {
  try {
    return secp256k1.verify(hex.decode(sig), hex.decode(k1), hex.decode(key), LOGIN_SIGNATURE);
  } catch {
    return false;
  }
}
