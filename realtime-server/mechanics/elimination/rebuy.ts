import { LockMode } from '@mikro-orm/core';
import { rebuyBar } from '#domain/mechanics/elimination/season.ts';
import { lastLock, lockMoment } from '#domain/pools/slots.ts';
import { isInPlay } from '#domain/pools/status.ts';
import { conflict, forbidden } from '#domain/problem.ts';
import { Entry } from '../../entries/entities.ts';
import { findEntry } from '../../entries/queries.ts';
import { potAccount, userAccount } from '../../ledger/accounts.ts';
import { post } from '../../ledger/post.ts';
import type { Offer, Purchase } from '../../payments/purchase.ts';
import { resendSheets } from '../../picks/sheet.ts';
import type { Db } from '../../platform/database/database.ts';
import { announcePool, announceStandings } from '../../pools/announce.ts';
import type { Pool } from '../../pools/entities.ts';
import { loadPlayOf } from '../../pools/play.ts';
import { loadRunners, weeksIn } from './board.ts';
import { eliminationEngine } from './engine.ts';
import { WeeklyPick } from './entities.ts';

const refuse = (reason: string) => ({ refusal: conflict('rebuy_closed', reason) });

export async function offerRebuy(
  db: Db,
  pool: Pool,
  userId: string,
): Promise<Offer & { closesAt?: Date | null }> {
  const entry = await findEntry(db, pool.id, userId);
  if (!entry) return { refusal: forbidden('You are not in this pool') };
  if (!pool.rebuyEnabled) return refuse('This pool has no rebuy');
  const outIn = entry.eliminatedWeek;
  if (outIn === null) return { ...refuse('You are still in'), owned: entry.rebuyWeek !== null };
  if (!isInPlay(pool.status)) return refuse('Play is over');

  const weeks = weeksIn(await loadPlayOf(db, pool, eliminationEngine));
  const [runner] = await loadRunners(db, [entry]);
  const bar =
    runner && rebuyBar(runner, outIn, { weeks, rules: pool, at: lockMoment(pool, db.now()) });
  if (bar) return refuse(bar);
  const next = weeks.find(({ number }) => number === outIn + 1);
  return { sats: pool.entryFee, closesAt: lastLock([...(next?.options.values() ?? [])]) };
}

/** A second life, bought with another entry fee. */
export const rebuy: Purchase = {
  offer: offerRebuy,

  async deliver(tx, pool, userId) {
    const { id: poolId, entryFee: sats } = pool;
    const entry = await tx.em.findOneOrFail(
      Entry,
      { poolId, userId },
      { lockMode: LockMode.PESSIMISTIC_WRITE, refresh: true },
    );
    // A rebuy that a correction refunded can be bought again, and the sheet's version tells them apart.
    const key = `rebuy:${entry.id}:${entry.sheetVersion}`;
    await post(tx, [
      { key, kind: 'rebuy', from: userAccount(userId), to: potAccount(poolId), sats, poolId },
    ]);

    // A pick made ahead may have won already, which would make the rebuy a sure thing.
    await tx.em.nativeDelete(WeeklyPick, {
      participantId: entry.id,
      week: { $gt: entry.eliminatedWeek },
    });
    Object.assign(entry, { rebuyWeek: entry.eliminatedWeek, eliminatedWeek: null, score: 0 });
    entry.paidSats += sats;
    pool.prizePool += sats;

    await resendSheets(tx, await loadPlayOf(tx, pool, eliminationEngine), [entry.id]);
    announcePool(tx, pool);
    announceStandings(tx, pool);
  },

  receipt: (pool) => `You are back in ${pool.name}.`,
  invoiceLabel: 'rebuy',
};
