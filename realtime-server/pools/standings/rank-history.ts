import { rankInSteps } from '#domain/pools/standings.ts';
import { mapInSlices, runInSlices } from '#server/platform/clock.ts';
import { loadRanked } from '../records/entrants.ts';
import { weeksOf } from '#domain/pools/weeks.ts';
import type { RankLine } from '#domain/protocol/standings.ts';
import type { Db } from '#server/platform/database/database.ts';
import { loadPoolById } from '../mechanics/load-pool.ts';
import { slotsOf } from '../mechanics/loaded-pool.ts';
import { ownPlacesFinder, placeTallies, rankKeyIn } from './leaderboards.ts';

/** Works from the picks and results, so that a correction rewrites the weeks after it. */
export async function buildRankHistory(db: Db, poolId: string) {
  const loaded = await loadPoolById(db, poolId);
  const { pool } = loaded;
  const { outlook } = loaded.engine;
  const played = slotsOf(loaded).filter(({ decided, calledOff }) => decided && !calledOff);
  const weeks = outlook
    ? weeksOf(played.toSorted((a, b) => Number(a.locksAt) - Number(b.locksAt)))
    : [];
  const placed = await placeTallies(pool, await loadRanked(db, poolId), 0);
  // The tiebreaker counts only at the chart's last point, which is the table as it stands.
  const entrants = placed.map(({ contender }) =>
    Object.assign(contender, { tiebreakerMiss: null }),
  );

  const rankings: Int32Array[] = [];
  for await (const tallies of outlook?.afterWeeks(db, loaded, entrants, weeks.slice(0, -1)) ?? []) {
    rankings.push(await runInSlices(rankInSteps(tallies, rankKeyIn(pool))));
  }
  if (weeks.length > 0) rankings.push(Int32Array.from(placed, ({ rank }) => rank));
  const rows = await mapInSlices(placed, ({ contender: { id, userId, username, teamName } }) => ({
    entryId: id,
    userId,
    username,
    teamName,
  }));
  return {
    version: pool.standingsVersion,
    weeks,
    ...linesOf(rows, rankings, await ownPlacesFinder(placed)),
  };
}

/** A line is put together only when it is asked for, since a chart shows a handful of them. */
function linesOf(
  rows: Omit<RankLine, 'ranks'>[],
  rankings: Int32Array[],
  placesOf: (userId: string | undefined) => number[],
) {
  const linesAt = (places: Iterable<number>) =>
    [...places].flatMap((at): RankLine | [] => {
      const row = rows[at];
      return row ? { ...row, ranks: rankings.map((ranks) => ranks[at] ?? 0) } : [];
    });
  return { rows, linesAt, placesOf };
}
