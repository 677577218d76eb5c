import type { SeasonOutcome } from '#domain/mechanics/elimination/play-season.ts';
import { closedWeeks, type Season } from '#domain/mechanics/elimination/season.ts';
import { gradersOf } from '#domain/pools/policy.ts';
import { lockMoment } from '#domain/pools/slots.ts';
import { conflict } from '#domain/problem.ts';
import { DAY } from '#domain/time/display.ts';
import { after } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { announcePool } from '#server/pools/records/announce.ts';
import type { Pool } from '#server/pools/records/pool.ts';
import { changePot } from '#server/pools/records/pot.ts';
import type { SurvivorPlayer, LoadedSurvivor } from './board.ts';
import { ClosedWeek } from './entities.ts';

type Outcomes = ReadonlyMap<unknown, SeasonOutcome>;

/**
 * Someone whom a correction brings back is excused the weeks that closed while they were out. The
 * weeks that had closed earlier are noted when they go out. Otherwise a wrong result that was put
 * right at once would wipe out every later loss. Returns whether anyone was excused.
 */
export function reviewExcuses(
  tx: Tx,
  loaded: LoadedSurvivor,
  players: SurvivorPlayer[],
  outcomes: Outcomes,
  season: Season,
) {
  let anyExcused = false;
  for (const player of players) {
    const was = player.entry.eliminatedWeek ?? Infinity;
    const is = outcomes.get(player)?.eliminatedWeek ?? Infinity;
    if (is === was) continue;
    const restored = is > was;
    // A creator could otherwise sit out the season behind a loss of their own making.
    if (restored && gradersOf(loaded.pool).includes(player.entry.userId)) continue;
    for (const week of closedWeeks(player, Math.min(was, is), season)) {
      if (player.excused.has(week) || player.answerable.has(week)) continue;
      if (!restored && week > was) continue;
      if (restored && loaded.byCreator)
        throw conflict(
          'result_ruled',
          'That would excuse someone weeks that have locked, so an administrator must correct it',
        );
      (restored ? player.excused : player.answerable).add(week);
      tx.em.create(ClosedWeek, { participantId: player.entry.id, week, excused: restored });
      anyExcused ||= restored;
    }
  }
  return anyExcused;
}

/** Refunds the rebuys that a correction has made needless, and returns whether there were any. */
export async function refundNeedlessRebuys(
  tx: Tx,
  pool: Pool,
  all: SurvivorPlayer[],
  outcomes: Outcomes,
) {
  const players = all.filter((one) => one.rebuyWeek !== null && !outcomes.get(one)?.rebuyApplied);
  if (players.length === 0) return false;
  const sats = pool.entryFee;
  await tx.rows(sql`
    update pool_participants
    set refunded_rebuy_week = rebuy_week, rebuy_week = null, paid_sats = paid_sats - ${sats}
    where id = any(${players.map(({ entry }) => entry.id)})`);
  const refunds = players.map(
    ({ entry: { id, userId, sheetVersion } }) =>
      ({ key: `rebuy-refund:${id}:${sheetVersion}`, kind: 'refund', userId, sats }) as const,
  );
  await changePot(tx, pool, refunds);
  for (const player of players) player.rebuyWeek = null;
  announcePool(tx, pool);
  return true;
}

/**
 * Someone whom a second correction puts back out, in the week that their refunded rebuy was for,
 * has a day to take it back. Returns whether any such day began or was cut short.
 */
export function holdRefundedRebuys(
  tx: Tx,
  pool: Pool,
  players: SurvivorPlayer[],
  outcomes: Outcomes,
) {
  let changed = false;
  for (const player of players) {
    const { eliminatedWeek, refundedRebuyWeek } = player.entry;
    const outIn = outcomes.get(player)?.eliminatedWeek ?? null;
    if (outIn === eliminatedWeek) continue;
    const outAgain = outIn !== null && outIn === refundedRebuyWeek;
    changed ||= outAgain || player.rebuyHeldUntil !== null;
    player.rebuyHeldUntil = outAgain ? after(lockMoment(pool, tx.now()), DAY) : null;
  }
  return changed;
}
