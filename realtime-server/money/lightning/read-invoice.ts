import { createHash } from 'node:crypto';
import { secp256k1 } from '@noble/curves/secp256k1.js';
import { bech32 } from '@scure/base';
import { parsePaymentRequest } from 'invoices';
import { unwrapPasted } from '#domain/money/destinations.ts';
import { formatSats } from '#domain/money/sats.ts';
import { invalid } from '#domain/problem.ts';
import { excerptOf } from '#domain/protocol/fields.ts';
import type { NodeIdentity } from './node.ts';

const TIMESTAMP_WORDS = 7;
const SIGNATURE_WORDS = 104;
/** LND reads no longer invoice, and a QR code holds no more. */
export const MAX_INVOICE_LENGTH = 7089;

const FIELD = {
  hash: 1,
  routeHint: 3,
  features: 5,
  expiry: 6,
  description: 13,
  secret: 16,
  payee: 19,
  blindedPath: 20,
  descriptionHash: 23,
};
/** If one of these fields came twice, the site and the node might read different copies. */
const SINGLE_FIELDS = [FIELD.hash, FIELD.features, FIELD.expiry, FIELD.secret, FIELD.payee];
/**
 * These are variable onions, the payment secret, multi-part payments, route blinding, metadata and
 * blinded paths.
 */
const KNOWN_REQUIRED_FEATURES = [8, 14, 16, 24, 48, 262];
/** An AMP payment goes under a hash of the node's choosing, so it could not be looked up again. */
const OPTIONAL_AMP = 31;
/** A later year has no ISO form that the database reads. */
const LAST_YEAR = 9999;

function toBytes(words: number[]): Buffer {
  const bits = words.map((word) => word.toString(2).padStart(5, '0')).join('');
  const bytes = bits.match(/.{1,8}/g) ?? [];
  return Buffer.from(bytes.map((byte) => Number.parseInt(byte.padEnd(8, '0'), 2)));
}

type Fields = Map<number, number[]>;

/** LND refuses an invoice that breaks one of these rules, but only once it is asked to pay. */
function checkFields(fields: Fields) {
  if (fields.has(FIELD.description) === fields.has(FIELD.descriptionHash))
    throw new Error('It needs a description or its hash, and not both');
  if (!fields.has(FIELD.blindedPath) && !fields.has(FIELD.secret))
    throw new Error('It needs a payment secret or a blinded path');
  if (fields.has(FIELD.blindedPath) && fields.has(FIELD.routeHint))
    throw new Error('It cannot have both a route hint and a blinded path');
}

/** Enforces the rules of BOLT 11 that the `invoices` package does not. */
function checkEncoding(invoice: string) {
  const { prefix, words } = bech32.decode(invoice as `${string}1${string}`, false);
  if (/[1-9]p$/.test(prefix)) throw new Error('A fraction of a millisatoshi');

  const signed = words.slice(0, -SIGNATURE_WORDS);
  const fields: Fields = new Map();
  for (let at = TIMESTAMP_WORDS; at < signed.length;) {
    const [type = 0, high = 0, low = 0] = signed.slice(at, at + 3);
    if (fields.has(type) && SINGLE_FIELDS.includes(type)) throw new Error('A repeated field');
    const end = at + 3 + high * 32 + low;
    fields.set(type, signed.slice(at + 3, end));
    at = end;
  }

  checkFields(fields);

  const payee = fields.get(FIELD.payee);
  if (!payee) return;
  const digest = createHash('sha256').update(prefix).update(toBytes(signed)).digest();
  const signature = toBytes(words.slice(-SIGNATURE_WORDS)).subarray(0, 64);
  const key = toBytes(payee).subarray(0, 33);
  if (!secp256k1.verify(signature, digest, key, { prehash: false, lowS: true }))
    throw new Error('Not signed by its payee');
}

/** Returns undefined unless the text is a valid BOLT 11 invoice. */
export function decodeInvoice(text: string) {
  try {
    const invoice = unwrapPasted(text);
    if (invoice.length > MAX_INVOICE_LENGTH) return undefined;
    const decoded = parsePaymentRequest({ request: invoice });
    checkEncoding(invoice);
    const unknown = decoded.features.some(({ bit }) =>
      bit % 2 === 0 ? !KNOWN_REQUIRED_FEATURES.includes(bit) : bit === OPTIONAL_AMP,
    );
    if (unknown || !decoded.id) return undefined;
    const expiresAt = new Date(decoded.expires_at);
    if (expiresAt.getUTCFullYear() > LAST_YEAR) return undefined;
    return {
      invoice,
      paymentHash: decoded.id,
      network: decoded.network,
      payee: decoded.destination,
      description: excerptOf(decoded.description ?? ''),
      millisats: BigInt(decoded.mtokens ?? 0),
      expiresAt,
    };
  } catch {
    return undefined;
  }
}

export interface PayableInvoice {
  invoice: string;
  paymentHash: string;
  /** It is rounded up, so that a fraction of a sat is never at the site's expense. */
  sats: number;
  expiresAt: Date;
}

function satsToSend(millisats: bigint, typedSats: number | null | undefined) {
  if (millisats === 0n) {
    if (typedSats) return typedSats;
    throw invalid('amount', 'That invoice is for any amount, so the amount must be given too');
  }
  const sats = Number((millisats + 999n) / 1000n);
  if (!Number.isSafeInteger(sats))
    throw invalid('invoice', 'That invoice is for more sats than exist');
  if (typedSats && typedSats !== sats)
    throw invalid('amount', `The amount must be the invoice's own, which is ${formatSats(sats)}`);
  return sats;
}

/** Reads an invoice that this node is asked to pay, or refuses it with the reason. */
export function readPayable(
  text: string,
  node: NodeIdentity,
  now: Date,
  typedSats?: number | null,
): PayableInvoice {
  const refuse = (reason: string) => invalid('invoice', reason);
  const decoded = decodeInvoice(text);
  if (!decoded)
    throw refuse('That is not a valid Lightning invoice, or not a kind that this site can pay');
  const { invoice, paymentHash, network, payee, millisats, expiresAt } = decoded;
  if (network !== node.network)
    throw refuse(`That invoice is for the ${network} network, and this site is on ${node.network}`);
  if (expiresAt <= now) throw refuse('That invoice has expired');
  if (payee === node.publicKey) throw refuse("That is one of this site's own invoices");
  return { invoice, paymentHash, sats: satsToSend(millisats, typedSats), expiresAt };
}
