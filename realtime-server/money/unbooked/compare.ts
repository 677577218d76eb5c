import { pauseWithdrawals } from '../withdrawals/pause.ts';
import { LATEST_REQUEST, PAYMENT_DOUBT } from '../lightning/doubts.ts';
import { forgetFact, readFact, readJsonFact, setJsonFact } from '#server/platform/site-facts.ts';
import type { NodeRecord } from '../lightning/node.ts';
import { MINUTE } from '#domain/time/display.ts';
import { payerNamedIn } from '../payments/payer-name.ts';
import { userAccount } from '../ledger/accounts.ts';
import { User } from '#server/people/accounts/entities.ts';
import { UnbookedPayment } from './entities.ts';
import { foldName } from '#domain/text.ts';
import { after } from '#server/platform/clock.ts';
import { Withdrawal } from '../withdrawals/entities.ts';
import type { MoneySite } from '../site.ts';
import { Db, Tx } from '#server/platform/database/database.ts';
import { addUnbooked, dropThoseSinceBooked, RESTORED_FACT } from './records.ts';

/** A backup can miss an invoice that the node had just made, and their clocks may differ. */
const MARGIN = 10 * MINUTE;
const CLOCK_SKEW = MINUTE;

/** Finds the account that each record names: by an invoice's description, or by a refunded withdrawal. */
async function withLikelyAccounts(db: Db, records: NodeRecord[]) {
  const nameIn = ({ description }: NodeRecord) => foldName(payerNamedIn(description) ?? '');
  const users = await db.em.find(User, { usernameKey: records.map(nameIn) });
  const refunded = await db.em.find(Withdrawal, {
    status: 'failed',
    paymentHash: records.map(({ paymentHash }) => paymentHash),
  });
  const payers = new Map(users.map((user) => [user.usernameKey, user]));
  function payerOf(record: NodeRecord) {
    const user = payers.get(nameIn(record));
    // The restore may have lost the payer's account, and anybody could then register its name.
    return user && user.createdAt <= after(record.createdAt, CLOCK_SKEW)
      ? userAccount(user.id)
      : undefined;
  }
  const senders = new Map(refunded.map(({ paymentHash, account }) => [paymentHash, account]));
  return records.map((record) => ({
    ...record,
    likelyAccount: (record.incoming ? payerOf(record) : senders.get(record.paymentHash)) ?? null,
  }));
}

/** Asks the node about those that were open or in flight when it listed them. */
async function followUnended({ db, node }: MoneySite) {
  await dropThoseSinceBooked(db.writer());
  for (const { id, paymentHash, incoming, sats } of await db
    .reader()
    .em.find(UnbookedPayment, { ended: false, assignedTo: null })) {
    const state = await (incoming
      ? node.lookUpInvoice(paymentHash)
      : node.lookUpPayment(paymentHash));
    const unchanged = { id, ended: false, assignedTo: null };
    if (state.status === 'paid') {
      const moved = 'receivedSats' in state ? state.receivedSats : sats + state.feeSats;
      await db.writer().em.nativeUpdate(UnbookedPayment, unchanged, { ended: true, sats: moved });
    } else if (state.status === 'closed' || state.status === 'failed') {
      await db.writer().em.nativeDelete(UnbookedPayment, unchanged);
    }
  }
}

/** After a restore, finds what the node has and the books lack. Says whether the node could tell. */
export async function compareWithNode(site: MoneySite) {
  const { db, node, log } = site;
  const restoredFrom = await readFact(db.reader(), RESTORED_FACT);
  try {
    const records = restoredFrom ? await node.history(after(new Date(restoredFrom), -MARGIN)) : [];
    if (!records) return 'forbidden';
    const named = await withLikelyAccounts(db.reader(), records);
    if (named.length > 0) await db.transaction((tx) => addUnbooked(tx, named));
    await followUnended(site);
    return 'compared';
  } catch (err) {
    log.warn({ err }, 'The books could not be compared with the node');
    return 'unreachable';
  }
}

const WATCH_FACT = 'watched_after_restore';

/** The time that a restore lost, with the hours in which a request from then could still be run. */
interface LostTime {
  since: string;
  until: string;
}

/** A doubted node may yet pay what was asked of it in the lost time, so that time stays watched. */
export async function watchLostTime(tx: Tx, restoredFrom: string) {
  const earlier = await readJsonFact<LostTime>(tx, WATCH_FACT);
  const since = earlier?.since ?? after(new Date(restoredFrom), -MARGIN).toISOString();
  const until = after(tx.now(), LATEST_REQUEST).toISOString();
  await setJsonFact(tx, WATCH_FACT, { since, until });
}

export async function recheckLostTime({ db, node, clock }: MoneySite) {
  const lost = await readJsonFact<LostTime>(db.reader(), WATCH_FACT);
  if (!lost) return;
  const until = new Date(lost.until);
  const records = (await node.history(new Date(lost.since), until)) ?? [];
  const paid = records.filter(({ incoming, ended }) => ended && !incoming);
  const named = await withLikelyAccounts(db.reader(), paid);
  await db.transaction(async (tx) => {
    if ((await addUnbooked(tx, named)) > 0)
      await pauseWithdrawals(tx, 'The wallet has paid a withdrawal that was lost in the restore');
    if (after(until, PAYMENT_DOUBT) <= clock.now()) await forgetFact(tx, WATCH_FACT);
  });
}
