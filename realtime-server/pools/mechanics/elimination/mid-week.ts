import { Db, Tx } from '#server/platform/database/database.ts';
import { Pool } from '#server/pools/records/pool.ts';
import { canPick, type TeamResult, type Week } from '#domain/mechanics/elimination/weeks.ts';
import { idsOf } from '#server/pools/records/ids.ts';
import { hotSql, json, sql } from '#server/platform/database/sql.ts';
import { isSkipped, type Season, survives } from '#domain/mechanics/elimination/season.ts';

// Most results come in the middle of a week, and can move only those who picked one of two teams.
// This file says when that is certain, so that grading need not play out everyone's season.
import { createHash } from 'node:crypto';

type Results = Record<string, TeamResult | null>;

const resultsIn = ({ options }: Week<unknown>): Results =>
  Object.fromEntries([...options.values()].map(({ team, result }) => [team, result]));

/** Sums the season up, if one week is in play and every later one has yet to begin. */
function summarize({ weeks, rules, at }: Season) {
  const week = weeks.find(({ complete }) => !complete);
  if (!week) return undefined;
  const isOpen = ({ options }: Week<unknown>) =>
    [...options.values()].some((option) => canPick(option, at));
  const isAhead = (later: Week<unknown>) =>
    Object.values(resultsIn(later)).every((result) => result === null) &&
    (isOpen(later) || later.options.size === 0);
  if (!weeks.filter(({ number }) => number > week.number).every(isAhead)) return undefined;
  // A pick on a void game can be changed, which leaves its point in the tally until a full grading.
  if (Object.values(resultsIn(week)).includes('void')) return undefined;
  const rest = weeks.map((each) =>
    each === week
      ? Object.keys(resultsIn(each))
      : [resultsIn(each), isOpen(each), isSkipped(each, at)],
  );
  const digest = createHash('sha256')
    .update(JSON.stringify([week.number, rest, rules.lives, rules.scoringRules]))
    .digest('hex');
  return { week, digest, results: resultsIn(week) };
}

export const forgetGrading = (tx: Tx, poolId: string) =>
  tx.rows(hotSql`delete from survivor_gradings where pool_id = ${poolId}`);

export function noteGrading(tx: Tx, poolId: string, season: Season) {
  const summary = summarize(season);
  if (!summary) return forgetGrading(tx, poolId);
  return tx.rows(hotSql`
    insert into survivor_gradings (pool_id, digest, results) values (${poolId}, ${summary.digest}, ${json(summary.results)})
    on conflict (pool_id) do update set digest = excluded.digest, results = excluded.results`);
}

/**
 * Two entries that have never been out, and whose game this week is undecided, prove that no week was
 * a wipe-out, that play goes on, and that this week is not complete. Beside them, any other entry's
 * season plays out just as it would beside everyone.
 */
async function findWitnesses(db: Db, poolId: string, week: number, undecided: string[]) {
  const found = await db.rows<{ id: string }>(sql`
    select e.id from pool_participants e
    where e.pool_id = ${poolId} and e.eliminated_week is null and e.rebuy_week is null
      and (select pick from weekly_picks where participant_id = e.id and week = ${week}) = any(${undecided})
      and (select count(*) from survivor_closed_weeks where participant_id = e.id) = 0
    limit 2`);
  return found.length === 2 ? idsOf(found) : undefined;
}

/**
 * Compares a season with its last grading. `gaining` selects each entry `e` whose team has come
 * through since, and `toPlay` lists the only others that can have moved. It returns undefined if
 * anyone can have.
 */
export async function findMidWeekChanges(db: Db, pool: Pool, season: Season) {
  const now = summarize(season);
  if (!now) return undefined;
  const [last] = await db.rows<{ results: Results }>(
    hotSql`select results from survivor_gradings where pool_id = ${pool.id} and digest = ${now.digest}`,
  );
  const teams = Object.keys(now.results);
  const { number } = now.week;
  const witnesses =
    last &&
    (await findWitnesses(
      db,
      pool.id,
      number,
      teams.filter((team) => !now.results[team]),
    ));
  if (!last || !witnesses) return undefined;

  const changed = teams.filter((team) => now.results[team] !== last.results[team]);
  const through = changed.filter((team) => {
    const result = now.results[team];
    return result && !last.results[team] && survives(result, season.rules);
  });
  const pickedOneOf = (some: string[]) => sql`e.id in (
    select participant_id from weekly_picks where week = ${number} and pick = any(${some}))`;
  const gaining =
    through.length > 0 &&
    sql`e.pool_id = ${pool.id} and e.eliminated_week is null and ${pickedOneOf(through)}`;
  const others = await db.rows<{ id: string }>(sql`
    select e.id from pool_participants e
    where e.pool_id = ${pool.id} and coalesce(e.eliminated_week, ${number}) >= ${number}
      and ${pickedOneOf(changed.filter((team) => !through.includes(team)))}`);
  return { gaining, toPlay: [...new Set([...witnesses, ...idsOf(others)])] };
}
