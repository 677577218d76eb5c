import { secp256k1 } from '@noble/curves/secp256k1.js';
import { hex } from '@scure/base';
import { decodeLnurl, LOGIN_SIGNATURE } from '#domain/money/lnurl.ts';
import { Problem } from '#domain/problem.ts';

const KEY = 'practiceWalletKey';

/** A wallet has no session, and reads a refusal from the body. */
export async function callAsWallet<Answer>(url: URL): Promise<Answer> {
  const answer = (await (await fetch(url, { credentials: 'omit' })).json()) as Answer & {
    reason?: string;
  };
  if (answer.reason) throw new Problem(400, 'wallet_refused', answer.reason);
  return answer;
}

/** The wallet's key stays in this browser, so no other browser can log in to its account. */
export async function signAsWallet(lnurl: string) {
  const stored = localStorage.getItem(KEY) ?? '';
  const secretKey = /^[0-9a-f]{64}$/.test(stored)
    ? hex.decode(stored)
    : secp256k1.utils.randomSecretKey();
  localStorage.setItem(KEY, hex.encode(secretKey));

  const callback = new URL(decodeLnurl(lnurl) ?? '');
  const challenge = hex.decode(callback.searchParams.get('k1') ?? '');
  callback.searchParams.set(
    'sig',
    hex.encode(secp256k1.sign(challenge, secretKey, LOGIN_SIGNATURE)),
  );
  callback.searchParams.set('key', hex.encode(secp256k1.getPublicKey(secretKey)));
  await callAsWallet(callback);
}
