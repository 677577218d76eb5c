import { mechanicOf } from '#domain/mechanics/registry.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { placeContenders, POINT, type Placed } from '#domain/pools/standings.ts';
import type { LeaderboardView, StandingView } from '#domain/protocol/pool-views.ts';
import { loadEntrants, type Entrant } from '../records/entrants.ts';
import type { Db } from '#server/platform/database/database.ts';
import { Pool } from '../records/pool.ts';

export const TOP_ROWS = 20;

export function placeTallies(pool: Pool, entrants: Entrant[]) {
  const [{ rankKey }, type] = [mechanicOf(pool), typeOf(pool)];
  return placeContenders(entrants, (entrant) => rankKey(entrant, type), pool);
}

/** The one ranking behind both the leaderboard and the payout. */
export const placeEntrants = async (db: Db, pool: Pool) =>
  placeTallies(pool, await loadEntrants(db, pool.id));

export const presentStanding = ({ contender, rank, prizeSats }: Placed<Entrant>): StandingView => ({
  rank,
  entryId: contender.id,
  userId: contender.userId,
  username: contender.username,
  teamName: contender.teamName,
  score: contender.score / POINT,
  maxScore: contender.maxScore === null ? null : contender.maxScore / POINT,
  eliminated: contender.eliminatedWeek !== null,
  eliminatedWeek: contender.eliminatedWeek,
  projectedPrize: prizeSats,
  prize: contender.prizeSats,
});

export function rowFinder<Row extends { userId: string }>(rows: Row[]) {
  const byUser = new Map<string | undefined, Row>(rows.map((row) => [row.userId, row]));
  return (userId: string | undefined) => byUser.get(userId) ?? null;
}

export async function buildTable(db: Db, poolId: string) {
  const pool = await db.em.findOneOrFail(Pool, poolId);
  const placed = await placeEntrants(db, pool);
  const rows = placed.map(presentStanding);
  const version = pool.standingsVersion;
  const top: LeaderboardView = {
    version,
    entries: rows.slice(0, TOP_ROWS),
    total: rows.length,
    alive: rows.filter(({ eliminated }) => !eliminated).length,
    lastOut: rows.filter(({ eliminated }) => eliminated).slice(0, 10),
    leaders: rows.filter(({ rank }) => rank === 1).length,
  };
  const entrants = placed.map(({ contender }) => contender);
  return { version, entrants, rows, top, rowOf: rowFinder(rows) };
}
