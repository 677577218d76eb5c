import { forgetGrading } from './mid-week.ts';
import { loadPlayers } from './players.ts';
import { LockMode } from '@mikro-orm/core';
import {
  mayTakeBack,
  weekOutAgain,
  whyCannotRebuy,
  rebuyClosesAt,
} from '#domain/mechanics/elimination/rebuys.ts';
import { lockMoment } from '#domain/pools/slots.ts';
import { isInPlay } from '#domain/pools/status.ts';
import { conflict, forbidden } from '#domain/problem.ts';
import type { Db } from '#server/platform/database/database.ts';
import { resendSheets } from '#server/pools/picks/sheet.ts';
import type { Buyer, Offer, Purchase } from '#server/pools/purchases/purchase.ts';
import { announcePool, announceStandings } from '#server/pools/records/announce.ts';
import { findOwnEntry, notYourEntry } from '#server/pools/records/entrants.ts';
import { Entry } from '#server/pools/records/entry.ts';
import type { Pool } from '#server/pools/records/pool.ts';
import { changePot } from '#server/pools/records/pot.ts';
import { loadPoolOf } from '../load-pool.ts';
import { weeksIn } from './board.ts';
import { eliminationEngine } from './engine.ts';
import { WeeklyPick } from './entities.ts';

const refuse = (reason: string) => ({ refusal: conflict('rebuy_closed', reason) });

interface RebuyOffer {
  entryId: string;
  closesAt: Date | null;
  /** This is true for a refunded rebuy that is taken back, with which later picks stand. */
  takesBack: boolean;
  /** If those later picks put the buyer out again, this is the week in which they do. */
  outAgainIn: number | null;
}

export async function offerRebuy(
  db: Db,
  pool: Pool,
  { userId, entryId }: Pick<Buyer, 'userId' | 'entryId'>,
): Promise<Offer<RebuyOffer>> {
  const entry = await findOwnEntry(db, pool.id, userId, entryId);
  if (!entry) return { refusal: entryId ? notYourEntry() : forbidden('You are not in this pool') };
  if (!pool.rebuyEnabled) return refuse('This pool has no rebuy');
  const outIn = entry.eliminatedWeek;
  if (outIn === null) return { ...refuse('You are still in'), owned: entry.rebuyWeek !== null };
  if (!isInPlay(pool.status)) return refuse('Play is over');

  const weeks = weeksIn(await loadPoolOf(db, pool, eliminationEngine));
  const [player] = (await loadPlayers(db, pool.id, [entry.id])).players;
  if (!player) return refuse('You are not in this pool');
  const season = { weeks, rules: pool, at: lockMoment(pool, db.now()) };
  const bar = whyCannotRebuy(player, outIn, season);
  if (bar) return refuse(bar);
  const takesBack = mayTakeBack(player, season.at);
  return {
    sats: pool.entryFee,
    entryId: entry.id,
    closesAt: rebuyClosesAt(player, outIn, season),
    takesBack,
    outAgainIn: takesBack ? weekOutAgain(player, outIn, season) : null,
  };
}

/** A rebuy is one more life, bought with another entry fee. */
export const rebuy: Purchase<RebuyOffer> = {
  offer: offerRebuy,

  async deliver(tx, pool, _buyer, { sats, entryId: id, takesBack, outAgainIn }) {
    const forUpdate = { lockMode: LockMode.PESSIMISTIC_WRITE, refresh: true } as const;
    const entry = await tx.em.findOneOrFail(Entry, { id }, forUpdate);
    // A refunded rebuy can be bought again, so the key has the sheet's version to tell them apart.
    const key = `rebuy:${entry.id}:${entry.sheetVersion}`;
    await changePot(tx, pool, [{ key, kind: 'rebuy', userId: entry.userId, sats }]);

    // A pick made ahead may have won already, which would make the rebuy a sure thing.
    if (!takesBack) {
      const ahead = { participantId: entry.id, week: { $gt: entry.eliminatedWeek } };
      await tx.em.nativeDelete(WeeklyPick, ahead);
    }
    const loaded = await loadPoolOf(tx, pool, eliminationEngine);
    const outIn = entry.eliminatedWeek;
    const wipedOut = loaded.board.some(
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

    // The sweep grades the season again, once for any number of rebuys that come together.
    await forgetGrading(tx, pool.id);
    pool.dueAt = tx.now();
    tx.wakeSweep('pools');
    await resendSheets(tx, loaded, [entry.id]);
    announcePool(tx, pool);
    announceStandings(tx, pool);
  },

  receipt: (pool) => `You are back in ${pool.name}.`,
  invoiceLabel: 'rebuy',
};
