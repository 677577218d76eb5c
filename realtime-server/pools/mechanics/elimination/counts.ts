import { survives } from '#domain/mechanics/elimination/season.ts';
import { nflTeamKey } from '#domain/mechanics/elimination/weeks.ts';
import type { Slot } from '#domain/pools/slots.ts';
import { weekName } from '#domain/pools/weeks.ts';
import type { SplitView } from '#domain/protocol/picks.ts';
import type { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { byPopularity, countBy } from '../counting.ts';
import { type LoadedSurvivor, weeksIn } from './board.ts';

/** Returns the teams that can be picked in these slots, week by week. */
function optionsIn(loaded: LoadedSurvivor, slots: Slot[]) {
  const keys = new Set(slots.map(({ key }) => key));
  return weeksIn(loaded)
    .map(({ number, options }) => ({
      number,
      options: new Map([...options].filter(([, { slot }]) => keys.has(slot))),
    }))
    .filter(({ options }) => options.size > 0);
}

const picksIn = ({ pool }: LoadedSurvivor, weeks: { number: number }[]) => sql`
  weekly_picks p join pool_participants e on e.id = p.participant_id
  where e.pool_id = ${pool.id} and p.week = any(${weeks.map(({ number }) => number)})`;

/** A pick on a void game still stands, so the whole week is counted. */
export const countByEntry = (db: Db, loaded: LoadedSurvivor, slots: Slot[]) =>
  countBy(db, sql`e.id`, picksIn(loaded, optionsIn(loaded, slots)));

/** Returns a split for each week, leaving out picks made ahead by those who then went out. */
export async function splitPicks(db: Db, loaded: LoadedSurvivor, slots: Slot[]) {
  const weeks = optionsIn(loaded, slots);
  const rows = await db.rows<{ week: number; pick: string; picks: number }>(sql`
    select p.week, p.pick, count(*) as picks from ${picksIn(loaded, weeks)}
      and (e.eliminated_week is null or p.week <= e.eliminated_week)
    group by 1, 2`);
  return weeks.map(({ number, options }): SplitView => {
    const sides = rows.flatMap(({ week, pick, picks }) => {
      const option = week === number && options.get(nflTeamKey(pick));
      if (!option) return [];
      const { team: name, result } = option;
      return { name, picks, isCorrect: result && survives(result, loaded.pool) };
    });
    const week = weekName(number);
    return { key: week, name: week, week, sides: byPopularity(sides) };
  });
}
