import { LockMode } from '@mikro-orm/core';
import {
  mayTakeBack,
  nextFall,
  rebuyBar,
  rebuyClosesAt,
} from '#domain/mechanics/elimination/rebuys.ts';
import { lockMoment } from '#domain/pools/slots.ts';
import { isInPlay } from '#domain/pools/status.ts';
import { conflict, forbidden } from '#domain/problem.ts';
import { Entry } from '#server/pools/records/entry.ts';
import { findEntry } from '#server/pools/records/entrants.ts';
import { potAccount, userAccount } from '#server/money/ledger/accounts.ts';
import { post } from '#server/money/ledger/post.ts';
import type { Offer, Purchase } from '#server/pools/purchases/purchase.ts';
import { resendSheets } from '#server/pools/picks/sheet.ts';
import type { Db } from '#server/platform/database/database.ts';
import { announcePool, announceStandings } from '#server/pools/records/announce.ts';
import type { Pool } from '#server/pools/records/pool.ts';
import { loadPlayOf } from '../load-pool.ts';
import { loadRunners, weeksIn } from './board.ts';
import { eliminationEngine } from './engine.ts';
import { WeeklyPick } from './entities.ts';

const refuse = (reason: string) => ({ refusal: conflict('rebuy_closed', reason) });

interface RebuyTerms {
  closesAt: Date | null;
  /** Whether it is a refunded rebuy, with which the picks made since stand. */
  takesBack: boolean;
  /** The week in which those picks put the buyer out. */
  outAgainIn: number | null;
}

export async function offerRebuy(
  db: Db,
  pool: Pool,
  userId: string,
): Promise<Offer & Partial<RebuyTerms>> {
  const entry = await findEntry(db, pool.id, userId);
  if (!entry) return { refusal: forbidden('You are not in this pool') };
  if (!pool.rebuyEnabled) return refuse('This pool has no rebuy');
  const outIn = entry.eliminatedWeek;
  if (outIn === null) return { ...refuse('You are still in'), owned: entry.rebuyWeek !== null };
  if (!isInPlay(pool.status)) return refuse('Play is over');

  const weeks = weeksIn(await loadPlayOf(db, pool, eliminationEngine));
  const [runner] = await loadRunners(db, [entry]);
  if (!runner) return refuse('You are not in this pool');
  const season = { weeks, rules: pool, at: lockMoment(pool, db.now()) };
  const bar = rebuyBar(runner, outIn, season);
  if (bar) return refuse(bar);
  const takesBack = mayTakeBack(runner, season.at);
  return {
    sats: pool.entryFee,
    closesAt: rebuyClosesAt(runner, outIn, season),
    takesBack,
    outAgainIn: takesBack ? nextFall(runner, outIn, season) : null,
  };
}

/** A second life, bought with another entry fee. */
export const rebuy: Purchase = {
  offer: offerRebuy,

  async deliver(tx, pool, userId) {
    const { id: poolId, entryFee: sats } = pool;
    const { takesBack, outAgainIn = null } = await offerRebuy(tx, pool, userId);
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
    if (!takesBack) {
      const ahead = { participantId: entry.id, week: { $gt: entry.eliminatedWeek } };
      await tx.em.nativeDelete(WeeklyPick, ahead);
    }
    const play = await loadPlayOf(tx, pool, eliminationEngine);
    const outIn = entry.eliminatedWeek;
    const wipedOut = play.board.some(
      ({ week, hold }) => week === outIn && hold?.need === 'wipe_out_rebuys',
    );
    Object.assign(entry, {
      rebuyWeek: outIn,
      eliminatedWeek: outAgainIn,
      score: 0,
      wipeOutWeek: wipedOut ? outIn : null,
      rebuyHeldUntil: null,
    });
    entry.paidSats += sats;
    pool.prizePool += sats;

    // The sweep grades the season again, once for any number of rebuys that come together.
    pool.dueAt = tx.now();
    tx.leaveWorkFor('pools');
    await resendSheets(tx, play, [entry.id]);
    announcePool(tx, pool);
    announceStandings(tx, pool);
  },

  receipt: (pool) => `You are back in ${pool.name}.`,
  invoiceLabel: 'rebuy',
};
