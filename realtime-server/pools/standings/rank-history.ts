import { weeksOf } from '#domain/pools/weeks.ts';
import type { RankLine } from '#domain/protocol/standings.ts';
import { timeSlices } from '#server/platform/clock.ts';
import type { Db } from '#server/platform/database/database.ts';
import { loadPoolById } from '../mechanics/load-pool.ts';
import { slotsOf } from '../mechanics/loaded-pool.ts';
import { loadEntrants } from '../records/entrants.ts';
import { ownRowsFinder, placeTallies } from './leaderboards.ts';

/** Works from the picks and results, so that a correction rewrites the weeks after it. */
export async function buildRankHistory(db: Db, poolId: string) {
  const loaded = await loadPoolById(db, poolId);
  const { pool } = loaded;
  const { outlook } = loaded.engine;
  const played = slotsOf(loaded).filter(({ decided, calledOff }) => decided && !calledOff);
  const weeks = outlook
    ? weeksOf(played.toSorted((a, b) => Number(a.locksAt) - Number(b.locksAt)))
    : [];
  const entrants = await loadEntrants(db, poolId);

  // The tiebreaker counts only at the chart's last point, which is the table as it stands.
  const untied = entrants.map((entrant) => ({ ...entrant, tiebreakerMiss: null }));
  const earlier = (await outlook?.afterWeeks(db, loaded, untied, weeks.slice(0, -1))) ?? [];
  const rankings: Map<string, number>[] = [];
  const pause = timeSlices();
  for (const tallies of [...earlier, ...(weeks.length > 0 ? [entrants] : [])]) {
    rankings.push(new Map(placeTallies(pool, tallies).map((at) => [at.contender.id, at.rank])));
    await pause();
  }
  const rows = placeTallies(pool, entrants).map(
    ({ contender: { id, userId, username, teamName } }): RankLine => ({
      entryId: id,
      userId,
      username,
      teamName,
      ranks: rankings.flatMap((ranking) => ranking.get(id) ?? []),
    }),
  );
  return { version: pool.standingsVersion, weeks, rows, rowsOf: ownRowsFinder(rows, entrants) };
}
