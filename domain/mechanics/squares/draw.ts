import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { compareText } from '../../collections.ts';
import type { Side } from '../../pools/games.ts';
import { SQUARES } from './periods.ts';

/** The home team's digits head the rows, from the top, and the away team's the columns. */
export interface Digits {
  homeDigits: number[];
  awayDigits: number[];
}

export const hashOf = (text: string) => bytesToHex(sha256(utf8ToBytes(text)));

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

export const DRAW_IN_WORDS =
  'For each side, the digits 0 to 9 are sorted by the SHA-256, in hex, of four lines: the secret; ' +
  'the user ids that hold squares 0 to 99, joined by commas, with nothing for an unsold one; "home" or "away"; and the digit.';

export function drawDigits(
  secret: string,
  holders: readonly { square: number; userId: string }[],
): Digits {
  const holderOf = new Map(holders.map(({ square, userId }) => [square, userId]));
  const grid = Array.from({ length: SQUARES }, (_, square) => holderOf.get(square) ?? '').join(',');
  const shuffled = (side: Side) =>
    DIGITS.map((digit) => ({ digit, hash: hashOf([secret, grid, side, digit].join('\n')) }))
      .toSorted((a, b) => compareText(a.hash, b.hash))
      .map(({ digit }) => digit);
  return { homeDigits: shuffled('home'), awayDigits: shuffled('away') };
}
