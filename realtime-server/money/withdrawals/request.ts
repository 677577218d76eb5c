import { readDestination } from '#domain/money/destinations.ts';
import { conflict, invalid } from '#domain/problem.ts';
import type { WithdrawalPreview, WithdrawalRequest } from '#domain/protocol/withdrawals.ts';
import { DAY } from '#domain/time/display.ts';
import { asProvenSpender, refuseUnproven } from '#server/people/accounts/proof.ts';
import { after } from '#server/platform/clock.ts';
import type { Caller } from '#server/platform/http/handlers.ts';
import { newestFirst } from '#server/platform/http/paging.ts';
import { balanceOf } from '../ledger/queries.ts';
import { checkAddress } from '../lightning/address.ts';
import { decodeInvoice, readPayable } from '../lightning/read-invoice.ts';
import type { MoneySite } from '../site.ts';
import { Withdrawal } from './entities.ts';
import { refuseIfPaused } from './pause.ts';
import { presentWithdrawal } from './queries.ts';
import {
  allowedFeeCap,
  type Payer,
  refuseKnownInvoice,
  reserveWithdrawal,
  unusedInvoiceFrom,
} from './reserve.ts';

/** Either field takes either kind, since people paste into whichever one they have open. */
function destinationOf({ invoice, lightningAddress }: WithdrawalRequest) {
  if (invoice && lightningAddress)
    throw invalid('lightningAddress', 'Send an invoice or a Lightning address, not both');
  if (invoice) return readDestination('invoice', invoice);
  if (lightningAddress) return readDestination('lightningAddress', lightningAddress);
  throw invalid('invoice', 'An invoice or a Lightning address is required');
}

/** Makes every check that needs neither a lock nor an invoice from an address. */
async function plan(site: MoneySite, payer: Payer, request: WithdrawalRequest) {
  const db = site.db.reader();
  const destination = destinationOf(request);
  await site.limits.spend('withdrawals', payer.userId);
  await refuseIfPaused(db);
  const capFor = async (sats: number) =>
    allowedFeeCap(
      db,
      site.node,
      { ...payer, ...request },
      sats,
      await balanceOf(db, payer.account),
    );

  if ('invoice' in destination) {
    const payable = readPayable(destination.invoice, site.node, db.now(), request.amount);
    await refuseKnownInvoice(site, payable.paymentHash);
    return { payable, amount: payable.sats, feeCap: await capFor(payable.sats) };
  }
  const { amount } = request;
  if (!amount) throw invalid('amount', 'The amount is required');
  return { address: destination.address, amount, feeCap: await capFor(amount) };
}

/** Says what a request would send, and where, without reserving anything. */
export async function previewWithdrawal(
  site: MoneySite,
  payer: Payer,
  request: WithdrawalRequest,
): Promise<WithdrawalPreview> {
  const { payable, address, amount, feeCap } = await plan(site, payer, request);
  if (payable) {
    const description = decodeInvoice(payable.invoice)?.description ?? '';
    const invoice = { text: payable.invoice, description };
    return { amount, feeCap, invoice, lightningAddress: null, sentBefore: null };
  }

  await checkAddress(site, address, amount);
  const db = site.db.reader();
  const alike = { ...payer, lightningAddress: address, amount, status: { $ne: 'failed' } } as const;
  const recent = { createdAt: { $gt: after(db.now(), -DAY) } };
  const [earlier] = await db.em.find(Withdrawal, { ...alike, ...recent }, newestFirst(1));
  const sentBefore = earlier ? presentWithdrawal(earlier) : null;
  return { amount, feeCap, invoice: null, lightningAddress: address, sentBefore };
}

type KeyedPayer = Payer & { idempotencyKey: string | null };

/** Refuses the request if its key has already made a different withdrawal. */
async function findByIdempotencyKey(
  { db }: MoneySite,
  { userId, account, idempotencyKey }: KeyedPayer,
  request: WithdrawalRequest,
) {
  if (!idempotencyKey) return undefined;
  const earlier = await db.reader().em.findOne(Withdrawal, { userId, idempotencyKey });
  if (!earlier) return undefined;
  const destination = destinationOf(request);
  const samePlace =
    'invoice' in destination
      ? decodeInvoice(destination.invoice)?.paymentHash === earlier.paymentHash
      : destination.address === earlier.lightningAddress;
  const sameAmount = request.amount ? request.amount === earlier.amount : 'invoice' in destination;
  if (samePlace && sameAmount && earlier.account === account) return earlier;
  throw conflict(
    'idempotency_key_reused',
    'That Idempotency-Key was used for a different withdrawal',
  );
}

export async function requestWithdrawal(
  caller: Caller<MoneySite>,
  payer: KeyedPayer,
  request: WithdrawalRequest,
): Promise<Withdrawal> {
  const { site } = caller;
  const earlier = await findByIdempotencyKey(site, payer, request);
  if (earlier) return earlier;
  try {
    // A request that brings no proof is refused before anyone is asked for an invoice.
    const proven = Boolean(request.password || request.k1);
    await refuseUnproven(site.db.reader(), { id: payer.userId, proven });
    const planned = await plan(site, payer, request);
    const payable =
      planned.payable ?? (await unusedInvoiceFrom(site, planned.address, planned.amount));
    const reservation = {
      ...payer,
      maxFee: request.maxFee,
      lightningAddress: planned.address ?? null,
    };
    return await asProvenSpender(caller, request, (tx) =>
      reserveWithdrawal(tx, site.node, payable, reservation),
    );
  } catch (error) {
    // A duplicate of this request may have got there first, and so caused the refusal.
    const duplicate = await findByIdempotencyKey(site, payer, request);
    if (!duplicate) throw error;
    return duplicate;
  }
}
