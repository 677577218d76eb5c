import { createHash, randomBytes } from 'node:crypto';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { createSignedRequest, createUnsignedRequest } from 'invoices';
import type { InvoiceRequest, Network } from './node.ts';

const VAR_ONION_REQUIRED = 8;
const PAYMENT_SECRET_REQUIRED = 14;

const hex = (bytes: Uint8Array) => Buffer.from(bytes).toString('hex');

export const publicKeyOf = (secretKey: Uint8Array) => hex(secp256k1.getPublicKey(secretKey));

export function signInvoice(
  secretKey: Uint8Array,
  request: InvoiceRequest & { network: Network; createdAt: Date },
) {
  const paymentHash = createHash('sha256').update(randomBytes(32)).digest('hex');
  const destination = publicKeyOf(secretKey);
  const { hash, hrp, tags } = createUnsignedRequest({
    id: paymentHash,
    destination,
    network: request.network,
    tokens: request.sats,
    description: request.description,
    created_at: request.createdAt.toISOString(),
    expires_at: request.expiresAt.toISOString(),
    payment: hex(randomBytes(32)),
    features: [{ bit: VAR_ONION_REQUIRED }, { bit: PAYMENT_SECRET_REQUIRED }],
  });
  const signature = hex(secp256k1.sign(Buffer.from(hash, 'hex'), secretKey, { prehash: false }));
  const { request: invoice } = createSignedRequest({ destination, hrp, signature, tags });
  return { paymentHash, invoice };
}
