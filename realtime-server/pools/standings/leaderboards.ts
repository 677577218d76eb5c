import { mechanicOf } from '#domain/mechanics/registry.ts';
import { seasonPrizeSats } from '#domain/money/weekly-prizes.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { placeContenders, POINT, type Contender, type Placed } from '#domain/pools/standings.ts';
import type { LeaderboardView, StandingView } from '#domain/protocol/pool-views.ts';
import type { Db } from '#server/platform/database/database.ts';
import { type Entrant, loadEntrants } from '../records/entrants.ts';
import { Pool } from '../records/pool.ts';
import { prizesWon } from '../records/prizes.ts';

export const TOP_ROWS = 20;

export function placeTallies(pool: Pool, entrants: Entrant[], sats = seasonPrizeSats(pool)) {
  const [{ rankKey }, type] = [mechanicOf(pool), typeOf(pool)];
  return placeContenders(entrants, (entrant) => rankKey(entrant, type), {
    sats,
    places: pool.prizePlaces,
  });
}

/** The leaderboard and the payout both use this ranking. */
export const placeEntrants = async (db: Db, pool: Pool) =>
  placeTallies(pool, await loadEntrants(db, pool.id));

export type Ranked = Contender &
  Pick<Entrant, 'id' | 'userId' | 'username' | 'teamName' | 'maxScore' | 'spareLivesLost'>;

const livesLeft = ({ eliminatedWeek, spareLivesLost }: Ranked, lives: number) =>
  eliminatedWeek === null ? lives - (spareLivesLost?.length ?? 0) : 0;

export const presentStanding = (
  { contender, rank, prizeSats }: Placed<Ranked>,
  won: ReadonlyMap<string, number>,
  lives = 1,
): StandingView => ({
  rank,
  entryId: contender.id,
  userId: contender.userId,
  username: contender.username,
  teamName: contender.teamName,
  score: contender.score / POINT,
  maxScore: contender.maxScore === null ? null : contender.maxScore / POINT,
  eliminated: contender.eliminatedWeek !== null,
  eliminatedWeek: contender.eliminatedWeek,
  livesLeft: lives > 1 ? livesLeft(contender, lives) : undefined,
  projectedPrize: prizeSats,
  prize: won.get(contender.id) ?? 0,
});

/** Returns a function that finds a person's rows, in the order in which they bought the entries. */
export function ownRowsFinder<Line extends { entryId: string }>(rows: Line[], entrants: Ranked[]) {
  const byEntry = new Map(rows.map((row) => [row.entryId, row]));
  const byOwner = new Map<string | undefined, Line[]>();
  for (const { id, userId } of entrants) {
    // `concat` makes a list of the exact size. `push` would leave room to spare in each of them.
    byOwner.set(userId, (byOwner.get(userId) ?? []).concat(byEntry.get(id) ?? []));
  }
  return (userId: string | undefined) => byOwner.get(userId) ?? [];
}

/** `seated` lists the entries in the order in which they were bought. */
export function tableOfRows(version: number, rows: StandingView[], seated: Ranked[]) {
  const top: LeaderboardView = {
    version,
    entries: rows.slice(0, TOP_ROWS),
    total: rows.length,
    alive: rows.filter(({ eliminated }) => !eliminated).length,
    lastOut: rows.filter(({ eliminated }) => eliminated).slice(0, 10),
    leaders: rows.filter(({ rank }) => rank === 1).length,
  };
  return { version, rows, top, rowsOf: ownRowsFinder(rows, seated) };
}

export async function buildTable(db: Db, poolId: string) {
  const pool = await db.em.findOneOrFail(Pool, poolId);
  const seated = await loadEntrants(db, poolId);
  const placed = placeTallies(pool, seated);
  const won = await prizesWon(db, poolId);
  const rows = placed.map((place) => presentStanding(place, won, pool.lives));
  const entrants = placed.map(({ contender }) => contender);
  return { ...tableOfRows(pool.standingsVersion, rows, seated), entrants };
}
