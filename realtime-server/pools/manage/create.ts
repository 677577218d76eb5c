import { areBalancesInDoubt } from '#server/money/unbooked/records.ts';
import { User } from '#server/people/accounts/entities.ts';
import { largestNewPool, mayCreatePools, ONLY_APPROVED_CREATORS } from '#domain/site-rules.ts';
import { poolSizeLimits, readSiteRules } from '#server/platform/site-rules.ts';
import { formatSats } from '#domain/money/sats.ts';
import { NO_PICKS } from '#domain/pools/held-picks.ts';
import { planNewPool } from '#domain/pools/new-pool.ts';
import { MAX_OPEN_FREE_POOLS } from '#domain/pools/options.ts';
import { ENDED_STATUSES } from '#domain/pools/status.ts';
import { conflictAt, forbidden } from '#domain/problem.ts';
import type { PoolCreation } from '#domain/protocol/pool-input.ts';
import { userAccount } from '#server/money/ledger/accounts.ts';
import { lockAccounts } from '#server/money/ledger/post.ts';
import { balanceOf } from '#server/money/ledger/queries.ts';
import { createInvoice } from '#server/money/payments/create-invoice.ts';
import { reconcilePayment } from '#server/money/payments/settle.ts';
import { isProtected } from '#server/people/accounts/proof.ts';
import { notifyEach } from '#server/people/notifications/notify.ts';
import type { Tx } from '#server/platform/database/database.ts';
import type { Viewer } from '#server/platform/site.ts';
import { beginFollowing } from '../fixtures/follow-field.ts';
import { catchUpWithFixtures, fixtureLookup } from '../fixtures/link.ts';
import { refreshTimetable } from '../lifecycle/timetable.ts';
import { loadPool, prepareBoard } from '../mechanics/load-pool.ts';
import { funding, fundingSats } from '../purchases/funding.ts';
import { addGame } from '../records/games.ts';
import { newInviteCode } from '../records/guests.ts';
import { Pool } from '../records/pool.ts';
import { presentPool } from '../records/present.ts';
import { PrizePeriod, SEASON } from '../records/prizes.ts';
import type { PoolsSite } from '../site.ts';
import { deletePool } from './cancel.ts';
import { beginCopy, staffOfCopy, withCarriedTerms } from './copies.ts';
import { applySetup } from './edit-steps.ts';

type NewPool = PoolCreation & { poolType: string };

/** Free pools cost nothing to make, so their number is limited instead. */
async function refuseTooManyFree(tx: Tx, creatorId: string) {
  await tx.lock(`free-pools:${creatorId}`);
  const open = await tx.em.count(Pool, {
    creatorId,
    free: true,
    status: { $nin: [...ENDED_STATUSES] },
  });
  if (open < MAX_OPEN_FREE_POOLS) return;
  const message = `You can have ${MAX_OPEN_FREE_POOLS} free pools open at once. Finish, cancel or delete one first`;
  throw conflictAt('too_many_free_pools', 'free', message);
}

async function storePool(tx: Tx, creator: Viewer, sent: NewPool): Promise<Pool> {
  const rules = await readSiteRules(tx);
  if (!mayCreatePools(await tx.em.findOneOrFail(User, creator.id), rules))
    throw forbidden(ONLY_APPROVED_CREATORS);
  const original = sent.copyOf ? await beginCopy(tx, sent.copyOf, creator, sent.poolType) : null;
  const input = original ? withCarriedTerms(sent, original) : sent;
  if (input.free) await refuseTooManyFree(tx, creator.id);
  const { terms, games } = planNewPool(input, {
    poolType: input.poolType,
    practice: tx.settings.practice,
    maxPoolSize: largestNewPool({ ...rules, ...poolSizeLimits(tx.settings, rules) }, original),
    now: tx.now(),
    fixtureOf: await fixtureLookup(tx, input.poolType, input.games),
  });
  const pool = tx.em.create(Pool, {
    ...terms,
    seeding: null,
    inviteCode: newInviteCode(),
    copyOf: original?.id ?? null,
    seasonId: original?.seasonId ?? null,
    creatorId: creator.id,
    creatorName: creator.username,
    staff: original ? staffOfCopy(original, creator) : [],
    creationFee: terms.free ? 0 : tx.settings.poolCreationFeeSats,
    status: 'awaiting_funding',
    createdAt: tx.now(),
  });
  tx.em.create(PrizePeriod, { poolId: pool.id, name: SEASON });
  for (const game of games) addGame(tx, pool.id, game);
  await catchUpWithFixtures(tx, pool.id);
  await prepareBoard(tx, pool);
  const loaded = await loadPool(tx, pool);
  await applySetup(tx, loaded, creator, input.setup, NO_PICKS);
  await beginFollowing(tx, loaded, creator);
  refreshTimetable(loaded);

  const account = userAccount(creator.id);
  const balance = (await lockAccounts(tx, [account])).get(account) ?? 0;
  // A protected balance is spent only with proof, which its owner can give when they fund the pool.
  const usable =
    (await isProtected(tx, creator.id)) || (await areBalancesInDoubt(tx)) ? 0 : balance;
  if (usable >= fundingSats(pool))
    await funding.deliver(
      tx,
      pool,
      { userId: creator.id, entryId: null, quantity: null, squares: null },
      { sats: fundingSats(pool) },
    );
  return pool;
}

/** Funds the pool from the creator's balance if that covers it, and otherwise by invoice. */
export async function createPool(site: PoolsSite, creator: Viewer, input: NewPool) {
  const { db, node, clock } = site;
  const pool = await db.transaction((tx) => storePool(tx, creator, input));
  if (pool.status !== 'awaiting_funding') return { pool: presentPool(pool, clock.now()) };

  const request = { type: 'pool_funding', poolId: pool.id } as const;
  const payment = await createInvoice(site, creator, request).catch(async (error: unknown) => {
    // A protected balance that covers the price can still fund it, with no node at all.
    if ((await balanceOf(db.reader(), userAccount(creator.id))) >= fundingSats(pool))
      return undefined;
    // A refused request leaves nothing behind.
    await db.transaction((tx) => deletePool(tx, pool.id, creator));
    throw error;
  });
  if (!payment || !node.practiceWallet) {
    // No list shows an unfunded pool, so this is its creator's way back to it.
    const message = `${pool.name} opens as soon as you pay ${formatSats(fundingSats(pool))}.`;
    const notice = { poolId: pool.id, type: 'pool_unfunded', title: 'Fund your pool' } as const;
    await db.transaction((tx) => notifyEach(tx, [creator.id], { ...notice, message }));
    return { pool: presentPool(pool, clock.now()), payment };
  }

  await reconcilePayment(site, await node.practiceWallet.pay(payment.invoice));
  return { pool: presentPool(await db.reader().em.findOneOrFail(Pool, pool.id), clock.now()) };
}
