import { mapInSlices, runInSlices } from '#server/platform/clock.ts';
import { loadRanked, type Ranked } from '../records/entrants.ts';
import { mechanicOf } from '#domain/mechanics/registry.ts';
import { seasonPrizeSats } from '#domain/money/weekly-prizes.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { type Contender, type Placed, placeInSteps, POINT } from '#domain/pools/standings.ts';
import type { LeaderboardView, StandingView } from '#domain/protocol/pool-views.ts';
import type { Db } from '#server/platform/database/database.ts';
import type { Pool } from '../records/pool.ts';

export const TOP_ROWS = 20;

/** The leaderboard and the payout both use this ranking. */
export function placeTallies(pool: Pool, entrants: Ranked[], sats = seasonPrizeSats(pool)) {
  const pot = { sats, places: pool.prizePlaces };
  return runInSlices(placeInSteps(entrants, rankKeyIn(pool), pot));
}

export function rankKeyIn(pool: Pool) {
  const [{ rankKey }, type] = [mechanicOf(pool), typeOf(pool)];
  return (entrant: Contender) => rankKey(entrant, type);
}

export const placeEntrants = async (db: Db, pool: Pool) =>
  placeTallies(pool, await loadRanked(db, pool.id));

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

/** Returns a function that finds where a person's entries are listed, in the order of buying them. */
export async function ownPlacesFinder(placed: Placed<Ranked>[]) {
  // Most people have one entry, and a number takes far less memory than a list of one.
  const places = new Map<string | undefined, number | number[]>();
  const seatAt = (at: number) => placed[at]?.contender.seat ?? 0;
  let next = 0;
  await mapInSlices(placed, ({ contender: { userId } }) => {
    const [earlier, at] = [places.get(userId), next++];
    places.set(
      userId,
      earlier === undefined ? at : [earlier, at].flat().toSorted((a, b) => seatAt(a) - seatAt(b)),
    );
  });
  return placesIn(places);
}

/** It is a function of its own, so that the finder does not keep the entrants in memory. */
const placesIn =
  (places: Map<string | undefined, number | number[]>) => (userId: string | undefined) => {
    const own = places.get(userId) ?? [];
    return typeof own === 'number' ? [own] : own;
  };

export const rowsFinder =
  <Line>(rows: Line[], placesOf: (userId: string | undefined) => number[]) =>
  (userId: string | undefined) =>
    placesOf(userId).map((at) => rows[at] as Line);

export async function tableOfRows(
  version: number,
  placed: Placed<Ranked>[],
  present: (place: Placed<Ranked>) => StandingView,
) {
  const rows = await mapInSlices(placed, present);
  const out = rows.filter(({ eliminated }) => eliminated);
  const top: LeaderboardView = {
    version,
    entries: rows.slice(0, TOP_ROWS),
    total: rows.length,
    alive: rows.length - out.length,
    lastOut: out.slice(0, 10),
    leaders: rows.filter(({ rank }) => rank === 1).length,
  };
  return { version, rows, top, rowsOf: rowsFinder(rows, await ownPlacesFinder(placed)) };
}
