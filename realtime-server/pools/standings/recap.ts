import { mechanicOf } from '#domain/mechanics/registry.ts';
import { findUpset, ownWeekInWords, upsetInWords, winnersInWords } from '#domain/pools/recap.ts';
import type { StandingView } from '#domain/protocol/pool-views.ts';
import type { OwnWeek, WeekRecap } from '#domain/protocol/standings.ts';
import { Db } from '#server/platform/database/database.ts';
import { loadPool } from '../mechanics/load-pool.ts';
import { weeksPlayedOut } from '../mechanics/loaded-pool.ts';
import { countSides } from '../picks/counts.ts';
import { Pool } from '../records/pool.ts';
import type { PoolsSite } from '../site.ts';

/** Only a pool whose entries score points week by week has a table and a recap for each. */
export const scoresByWeek = (pool: { poolType: string }) =>
  mechanicOf(pool).options.includes('weeklyPrizePercent');

async function latestFinishedWeek(db: Db, pool: Pool, week?: string) {
  const finished = weeksPlayedOut(await loadPool(db, pool)).filter(
    (name) => name === (week ?? name),
  );
  return { rows: finished.slice(-1) };
}

/** Puts a week's recap together from the tables that are cached already. Call it outside any transaction. */
export async function recapOf({ standings, counts }: PoolsSite, pool: Pool, asked?: string) {
  const [week] = scoresByWeek(pool) ? (await counts.of(latestFinishedWeek, pool, asked)).rows : [];
  if (week === undefined) return undefined;
  const table = await standings.weeks.of(pool.id, pool.standingsVersion, week);
  const history = await standings.history.of(pool.id, pool.standingsVersion);
  const splits = await counts.of(countSides, pool, week);
  const [first] = table.rows;
  const named = ({ entryId, userId, username, teamName, score }: StandingView) => ({
    entryId,
    userId,
    username,
    teamName,
    score,
  });
  const recap: WeekRecap = {
    week,
    winner: first && first.score > 0 ? named(first) : null,
    leaders: table.top.leaders,
    upset: findUpset(splits.rows),
  };
  const at = history.weeks.indexOf(week);
  const weeksOfUser = (userId: string) =>
    table.rowsOf(userId).map((row): OwnWeek => {
      const { ranks = [] } =
        history.linesAt(history.placesOf(userId)).find(({ entryId }) => entryId === row.entryId) ??
        {};
      const [before, rank = row.rank] = [ranks[at - 1], ranks[at]];
      return {
        ...named(row),
        weekRank: row.rank,
        rank,
        movement: before === undefined ? null : before - rank,
      };
    });
  return { recap, weeksOfUser };
}

/** Gives what each person is told of a finished week. Someone with several entries hears of their best. */
export async function wordRecaps(site: PoolsSite, poolId: string, week: string) {
  const found = await recapOf(site, await site.db.reader().em.findOneOrFail(Pool, poolId), week);
  if (!found) return undefined;
  const shared = [winnersInWords(found.recap), upsetInWords(found.recap)].filter(Boolean).join(' ');
  return (userId: string) => {
    const own = found.weeksOfUser(userId);
    const [best] = own.toSorted((a, b) => a.weekRank - b.weekRank);
    return best ? `${ownWeekInWords(best, own.length)} ${shared}` : shared;
  };
}
