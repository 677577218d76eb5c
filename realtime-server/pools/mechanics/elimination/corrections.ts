import type { SurvivorPlayer } from './players.ts';
import { chunksOf } from '#domain/collections.ts';
import type { SeasonOutcome } from '#domain/mechanics/elimination/play-season.ts';
import { closedWeeks, type Season } from '#domain/mechanics/elimination/season.ts';
import { gradersOf } from '#domain/pools/policy.ts';
import { lockMoment } from '#domain/pools/slots.ts';
import { conflict } from '#domain/problem.ts';
import { DAY } from '#domain/time/display.ts';
import { after, mapInSlices } from '#server/platform/clock.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import { announcePool } from '#server/pools/records/announce.ts';
import type { Pool } from '#server/pools/records/pool.ts';
import { changePot } from '#server/pools/records/pot.ts';
import type { LoadedSurvivor } from './board.ts';

const PLAYERS_AT_ONCE = 2000;

type Outcomes = ReadonlyMap<unknown, SeasonOutcome>;

/**
 * Someone whom a correction brings back is excused the weeks that closed while they were out. The
 * weeks that had closed earlier are noted when they go out. Otherwise a wrong result that was put
 * right at once would wipe out every later loss. Returns whether anyone was excused.
 */
export async function reviewExcuses(
  tx: Tx,
  loaded: LoadedSurvivor,
  players: SurvivorPlayer[],
  outcomes: Outcomes,
  season: Season,
) {
  const closed: { id: string; week: number; excused: boolean }[] = [];
  let anyExcused = false;
  function review(player: SurvivorPlayer) {
    const was = player.entry.eliminatedWeek ?? Infinity;
    const is = outcomes.get(player)?.eliminatedWeek ?? Infinity;
    if (is === was) return;
    const restored = is > was;
    // A creator could otherwise sit out the season behind a loss of their own making.
    if (restored && gradersOf(loaded.pool).includes(player.entry.userId)) return;
    for (const week of closedWeeks(player, Math.min(was, is), season)) {
      if (player.excused.has(week) || player.answerable.has(week)) continue;
      if (!restored && week > was) continue;
      if (restored && loaded.byCreator)
        throw conflict(
          'result_ruled',
          'That would excuse someone weeks that have locked, so an administrator must correct it',
        );
      if (restored) player.excused = new Set([...player.excused, week]);
      closed.push({ id: player.entry.id, week, excused: restored });
      anyExcused ||= restored;
    }
  }
  for (const batch of chunksOf(players, PLAYERS_AT_ONCE)) {
    await mapInSlices(batch, review);
    if (closed.length === 0) continue;
    await tx.rows(sql`
      insert into survivor_closed_weeks (participant_id, week, excused)
      select * from jsonb_to_recordset(${json(closed.splice(0))}) as (id uuid, week int, excused boolean)`);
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
