import { Pool } from '../records/pool.ts';
import { mapInSlices } from '#server/platform/clock.ts';
import type { Ranked } from '../records/entrants.ts';
import { pointsDropped } from '#domain/pools/weekly.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { type Sql, sql } from '#server/platform/database/sql.ts';
import type { Earned, GameEndedNow, LoadedPool, Outlook } from './engine.ts';
import { weeksPlayedOut } from './loaded-pool.ts';

/**
 * PostgreSQL takes any list to hold ten items, and would look up 50,000 entries one by one. This
 * adds a branch that never runs, so that it plans for as many rows as the pool has entries.
 * `changes` must have three columns.
 */
export const sizedForPool = ({ currentParticipants }: Pool, changes: Sql) => sql`
  select * from (${changes}) given union all
  select null, null, null from generate_series(1, ${currentParticipants}::int) where (select false)`;

/** `totals` selects a `participant_id` with the `points` and `hits` to add to its tally. */
export const shiftTallies = (tx: Tx, pool: Pool, totals: Sql) =>
  tx.rows(sql`
    update pool_participants e
    set current_score = current_score + shift.points, hits = e.hits + shift.hits
    from (${sizedForPool(pool, totals)}) shift where e.id = shift.participant_id`);

/** Sets each tally to its row of `totals`, or to zero if it has none, less any dropped weeks. */
export const setTallies = (tx: Tx, poolId: string, totals: Sql) =>
  tx.rows(sql`
    with total as materialized (${totals})
    update pool_participants e
    set current_score = coalesce(total.points, 0) - e.dropped_score, hits = coalesce(total.hits, 0)
    from pool_participants seated left join total on total.participant_id = seated.id
    where e.id = seated.id and seated.pool_id = ${poolId}
      and (e.current_score + e.dropped_score, e.hits)
        <> (coalesce(total.points, 0), coalesce(total.hits, 0))`);

async function add(entrants: Ranked[], earned: Earned[]) {
  const byEntry = new Map<string, Earned>();
  await mapInSlices(earned, (row) => void byEntry.set(row.participantId, row));
  return mapInSlices(entrants, (entrant) => {
    const own = byEntry.get(entrant.id);
    return own
      ? withTally(entrant, entrant.score + own.points, entrant.hits + (own.hits ?? 0))
      : entrant;
  });
}

const withTally = (entrant: Ranked, score: number, hits = entrant.hits): Ranked => ({
  ...entrant,
  score,
  hits,
});

/** Builds the outlook of a mechanic whose tally is the sum of what each pick earns. */
export function outlookByAddingUp<Board>(earned: {
  live?(db: Db, loaded: LoadedPool<Board>, live: GameEndedNow[]): Promise<Earned[]>;
  week(db: Db, loaded: LoadedPool<Board>, week: string): Promise<Earned[]>;
}): Outlook<Board> {
  return {
    ifEndedNow: async (db, loaded, entrants, live) =>
      add(entrants, (await earned.live?.(db, loaded, live)) ?? []),

    async earnedIn(db, loaded, week, live) {
      const inProgress = live.length > 0 ? await earned.live?.(db, loaded, live) : undefined;
      return (await earned.week(db, loaded, week)).concat(inProgress ?? []);
    },

    async *afterWeeks(db, loaded, entrants, weeks) {
      const { dropWorstWeeks } = loaded.pool;
      const droppable = dropWorstWeeks > 0 ? weeksPlayedOut(loaded) : [];
      const played: Int32Array[] = [];
      // One copy of the entrants is changed week by week, since a new one each time strains memory.
      const standing = await mapInSlices(entrants, (entrant) => withTally(entrant, 0, 0));
      const placeOf = new Map<string, number>();
      await mapInSlices(entrants, ({ id }) => void placeOf.set(id, placeOf.size));
      const [totals, hits] = [new Int32Array(entrants.length), new Int32Array(entrants.length)];
      for (const week of weeks) {
        const inWeek = new Int32Array(entrants.length);
        await mapInSlices(await earned.week(db, loaded, week), (own) => {
          const at = placeOf.get(own.participantId);
          if (at === undefined) return;
          inWeek[at] = own.points;
          totals[at] = (totals[at] ?? 0) + own.points;
          hits[at] = (hits[at] ?? 0) + (own.hits ?? 0);
        });
        if (droppable.includes(week)) played.push(inWeek);
        const droppedAt = (at: number) =>
          played.length > 1
            ? pointsDropped(
                played.map((points) => points[at] ?? 0),
                dropWorstWeeks,
              )
            : 0;
        let next = 0;
        await mapInSlices(standing, (entrant) => {
          const at = next++;
          entrant.score = (totals[at] ?? 0) - droppedAt(at);
          entrant.hits = hits[at] ?? 0;
        });
        yield standing;
      }
    },
  };
}
