import { conflict, invalid } from '#domain/problem.ts';
import type { WithdrawalRequest } from '#domain/protocol/withdrawals.ts';
import type { Account } from '../ledger/accounts.ts';
import { InsufficientBalance } from '../ledger/post.ts';
import { balanceOf } from '../ledger/queries.ts';
import { invoiceFromAddress } from '../lightning/address.ts';
import { decodeInvoice, readPayable, type Payable } from '../lightning/read-invoice.ts';
import type { Site } from '../platform/site.ts';
import { Withdrawal } from './entities.ts';
import { refuseIfPaused } from './pause.ts';
import { reserve, vetPayable } from './reserve.ts';

interface Payer {
  userId: string;
  account: Account;
  idempotencyKey: string | null;
}

async function payableFor(
  site: Site,
  { invoice, lightningAddress, amount }: WithdrawalRequest,
  account: Account,
): Promise<Payable> {
  if (invoice && lightningAddress)
    throw invalid('lightningAddress', 'Send invoice or lightningAddress, not both');
  if (invoice) {
    const payable = readPayable(invoice, site.node, site.clock.now());
    if (amount && amount !== payable.sats)
      throw invalid('amount', "amount must be the invoice's own");
    return payable;
  }
  if (!lightningAddress) throw invalid('invoice', 'invoice or lightningAddress is required');
  if (!amount) throw invalid('amount', 'amount is required');
  // Checked again under the lock. Here it spares another server a pointless request.
  const balance = await balanceOf(site.db.reader(), account);
  if (balance < amount) throw new InsufficientBalance(amount, balance);
  return invoiceFromAddress(site, lightningAddress, amount);
}

/** The withdrawal that this key has made already, if any. */
async function madeBefore(
  { db }: Site,
  { userId, account, idempotencyKey }: Payer,
  request: WithdrawalRequest,
) {
  const earlier = idempotencyKey
    ? await db.reader().em.findOne(Withdrawal, { userId, idempotencyKey })
    : null;
  if (!earlier) return undefined;
  const same = request.invoice
    ? decodeInvoice(request.invoice)?.paymentHash === earlier.paymentHash
    : request.lightningAddress === earlier.lightningAddress && request.amount === earlier.amount;
  if (same && earlier.account === account) return earlier;
  throw conflict(
    'idempotency_key_reused',
    'That Idempotency-Key was used for a different withdrawal',
  );
}

export async function requestWithdrawal(
  site: Site,
  payer: Payer,
  request: WithdrawalRequest,
): Promise<Withdrawal> {
  const earlier = await madeBefore(site, payer, request);
  if (earlier) return earlier;
  try {
    await site.limits.spend('withdrawals', payer.userId);
    await refuseIfPaused(site.db.reader());
    const payable = await payableFor(site, request, payer.account);
    await vetPayable(site, payable);
    const reservation = {
      ...payer,
      lightningAddress: request.lightningAddress ?? null,
      nodeKey: site.node.publicKey,
    };
    return await site.db.transaction((tx) => reserve(tx, payable, reservation));
  } catch (error) {
    // The refusal may be down to a twin of this request, which got there first.
    const twin = await madeBefore(site, payer, request);
    if (!twin) throw error;
    return twin;
  }
}
