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
