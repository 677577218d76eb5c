import { createHash } from 'node:crypto';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { bech32 } from '@scure/base';
import { parsePaymentRequest } from 'invoices';
import { invalid } from '#domain/problem.ts';
import { bareInvoice } from './bolt11.ts';
import type { NodeIdentity } from './node.ts';

const TIMESTAMP_WORDS = 7;
const SIGNATURE_WORDS = 104;
const PAYEE_FIELD = 19;
/** The hash, features, expiry, secret and payee. Given two, we and the node might not read the same one. */
const SINGLE_FIELDS = [1, 5, 6, 16, PAYEE_FIELD];
/** Variable onions, the payment secret, multi-part payments, route blinding and metadata. */
const KNOWN_REQUIRED_FEATURES = [8, 14, 16, 24, 48];
/** A later year has no ISO form that the database reads. */
const LAST_YEAR = 9999;

function toBytes(words: number[]): Buffer {
  const bits = words.map((word) => word.toString(2).padStart(5, '0')).join('');
  return Buffer.from(
    (bits.match(/.{1,8}/g) ?? []).map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2)),
  );
}

/** The rules of BOLT 11 that the `invoices` package does not enforce. */
function checkEncoding(invoice: string) {
  const { prefix, words } = bech32.decode(invoice as `${string}1${string}`, false);
  if (/[1-9]p$/.test(prefix)) throw new Error('A fraction of a millisatoshi');

  const signed = words.slice(0, -SIGNATURE_WORDS);
  const fields = new Map<number, number[]>();
  for (let at = TIMESTAMP_WORDS; at < signed.length;) {
    const [type = 0, high = 0, low = 0] = signed.slice(at, at + 3);
    if (fields.has(type) && SINGLE_FIELDS.includes(type)) throw new Error('A repeated field');
    const end = at + 3 + high * 32 + low;
    fields.set(type, signed.slice(at + 3, end));
    at = end;
  }

  const payee = fields.get(PAYEE_FIELD);
  if (!payee) return;
  const digest = createHash('sha256').update(prefix).update(toBytes(signed)).digest();
  const signature = toBytes(words.slice(-SIGNATURE_WORDS)).subarray(0, 64);
  if (
    !secp256k1.verify(signature, digest, toBytes(payee).subarray(0, 33), {
      prehash: false,
      lowS: true,
    })
  ) {
    throw new Error('Not signed by its payee');
  }
}

/** Undefined unless the text is a valid BOLT 11 invoice. */
export function decodeInvoice(text: string) {
  try {
    const invoice = bareInvoice(text);
    const decoded = parsePaymentRequest({ request: invoice });
    checkEncoding(invoice);
    const unknown = decoded.features.some(
      ({ bit }) => bit % 2 === 0 && !KNOWN_REQUIRED_FEATURES.includes(bit),
    );
    if (unknown || !decoded.payment || !decoded.id) return undefined;
    const expiresAt = new Date(decoded.expires_at);
    if (expiresAt.getUTCFullYear() > LAST_YEAR) return undefined;
    return {
      invoice,
      paymentHash: decoded.id,
      network: decoded.network,
      payee: decoded.destination,
      millisats: BigInt(decoded.mtokens ?? 0),
      expiresAt,
    };
  } catch {
    return undefined;
  }
}

export interface Payable {
  invoice: string;
  paymentHash: string;
  /** Rounded up, so that a fraction of a sat is never at the site's expense. */
  sats: number;
  expiresAt: Date;
}

/** Reads an invoice that this node is asked to pay, or refuses it with the reason. */
export function readPayable(text: string, node: NodeIdentity, now: Date): Payable {
  const refuse = (reason: string) => invalid('invoice', reason);
  const decoded = decodeInvoice(text);
  if (!decoded)
    throw refuse('That is not a valid Lightning invoice, or not a kind that this site can pay');
  const { invoice, paymentHash, network, payee, millisats, expiresAt } = decoded;
  if (network !== node.network)
    throw refuse(`That invoice is for the ${network} network, and this site is on ${node.network}`);
  if (millisats === 0n)
    throw refuse('That invoice is for any amount. Make one for the amount that you want');
  if (expiresAt <= now) throw refuse('That invoice has expired');
  if (payee === node.publicKey) throw refuse("That is one of this site's own invoices");
  const sats = Number((millisats + 999n) / 1000n);
  if (!Number.isSafeInteger(sats)) throw refuse('That invoice is for more sats than exist');
  return { invoice, paymentHash, sats, expiresAt };
}
