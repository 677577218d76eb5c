import { secp256k1 } from '@noble/curves/secp256k1.js';

export const CALLBACK = '/api/auth/lightning/callback';

const hex = (bytes) => Buffer.from(bytes).toString('hex');

/** A LUD-04 wallet that shares no code with the server. `sign` gives the callback's query. */
export function newWallet() {
  const { secretKey, publicKey } = secp256k1.keygen();
  const signature = (k1) =>
    secp256k1.sign(Buffer.from(k1, 'hex'), secretKey, { format: 'der', prehash: false });
  return {
    uncompressedKey: hex(secp256k1.getPublicKey(secretKey, false)),
    sign: (k1) => ({ k1, key: hex(publicKey), sig: hex(signature(k1)) }),
  };
}

/** The `k1` of a code that this browser asked for and this wallet has signed. */
export async function signedBy(wallet, browser) {
  const { k1 } = await browser.post('/api/auth/lightning/init');
  await browser.get(`${CALLBACK}?${new URLSearchParams(wallet.sign(k1))}`);
  return k1;
}

export async function logInByWallet(wallet, browser) {
  const k1 = await signedBy(wallet, browser);
  const { user } = await browser.post('/api/auth/lightning/complete', { k1 });
  return Object.assign(browser, { id: user.id, username: user.username });
}

export async function linkWallet(wallet, player) {
  const k1 = await signedBy(wallet, player);
  return player.post('/api/auth/lightning/link', { k1, password: player.password });
}
