import type { Grade } from '#domain/pools/standings.ts';
import { isRevealed } from '#domain/pools/slots.ts';
import { setTallies, shiftTallies } from './tallies.ts';
import { keysOf, idsOf } from '../records/ids.ts';
import type { Earned } from './engine.ts';
import { Pool } from '../records/pool.ts';
import { type InSlot, PickTable } from './pick-table.ts';
import { hotSql, joinSql, json, Sql, sql } from '#server/platform/database/sql.ts';
import { Db, Tx } from '#server/platform/database/database.ts';

type Grader<Choice, Graded = Grade> = (pick: InSlot<Choice>) => Graded;
type Lockable = { id: string; locksAt: Date | null };
/** A choice has a `listId` if `sheet_choices` says who made it. */
type Made<Choice> = { pick: InSlot<Choice>; listId?: number };
type Worth<Choice> = Made<Choice> & { points: number; hits: number };

const NOTHING: Grade = { points: 0, hit: false };

function differences<Choice>(
  choices: Made<Choice>[],
  grade: Grader<Choice, [was: Grade, is: Grade]>,
) {
  return choices.flatMap((made): Worth<Choice> | [] => {
    const [was, is] = grade(made.pick);
    const [points, hits] = [is.points - was.points, Number(is.hit) - Number(was.hit)];
    return points === 0 && hits === 0 ? [] : { points, hits, ...made };
  });
}

/**
 * Adds up what a table's picks earn. Grades are never stored on picks, and the scoring rules are
 * never restated in SQL: the domain grades each distinct choice, and one statement applies that to
 * the entries that made it.
 */
export class PickScores<Choice extends object> {
  constructor(private readonly picks: PickTable<Choice>) {}

  /** Lists who made each choice in these revealed slots, afresh, and counts their picks. */
  async list(tx: Tx, poolId: string, slots: readonly { key: string }[]) {
    const { table, slot, choice, choiceAsJson } = this.picks;
    const rows = await tx.rows<{ key: string; picks: number }>(hotSql`
      with old as (
        delete from sheet_choices where pool_id = ${poolId} and key = any(${keysOf(slots)})
      ), listed as (
        insert into sheet_choices (pool_id, key, choice, points, entry_ids)
        select ${poolId}, ${slot}, ${choiceAsJson}, 0, array_agg(participant_id)
        from ${table} where ${slot} = any(${keysOf(slots)}) group by ${joinSql([slot, ...choice])}
        returning key, cardinality(entry_ids) as picks
      ) select key, sum(picks) as picks from listed group by key`);
    return new Map(rows.map(({ key, picks }) => [key, picks]));
  }

  /** Moves the tallies by what changed results are worth. */
  async regrade(
    tx: Tx,
    pool: Pool,
    slots: readonly Lockable[],
    grade: Grader<Choice, [was: Grade, is: Grade]>,
  ) {
    const shifts = differences(await this.choicesIn(tx, pool, slots), grade);
    if (shifts.length > 0) await shiftTallies(tx, pool, this.totals(shifts));
  }

  /** Returns what entries earn in these slots, and leaves out those that earn nothing. */
  async earnings(db: Db, pool: Pool, slots: readonly Lockable[], grade: Grader<Choice>) {
    const worth = differences(await this.choicesIn(db, pool, slots), (pick) => [
      NOTHING,
      grade(pick),
    ]);
    return worth.length > 0 ? db.rows<Earned>(this.totals(worth)) : [];
  }

  /** Rebuilds every tally from the picks in these slots, and trusts no list. */
  async recount(tx: Tx, pool: Pool, slots: readonly Lockable[], grade: Grader<Choice>) {
    const worth = differences(await this.choicesAmongPicks(tx, idsOf(slots)), (pick) => [
      NOTHING,
      grade(pick),
    ]);
    await setTallies(tx, pool.id, this.totals(worth));
  }

  private async choicesIn(db: Db, pool: Pool, slots: readonly Lockable[]): Promise<Made<Choice>[]> {
    const revealed = idsOf(slots.filter((slot) => isRevealed(slot, pool)));
    const lists =
      revealed.length === 0
        ? []
        : await db.rows<{ id: number; key: string; choice: Choice }>(hotSql`
        select id, key, choice from sheet_choices where pool_id = ${pool.id} and key = any(${revealed})`);
    const listed = new Set(keysOf(lists));
    const others = idsOf(slots).filter((id) => !listed.has(id));
    return [
      ...lists.map(({ id, key, choice }) => ({
        listId: id,
        pick: { slot: key, ...(choice as Choice) },
      })),
      ...(await this.choicesAmongPicks(db, others)),
    ];
  }

  private async choicesAmongPicks(db: Db, slotIds: string[]): Promise<Made<Choice>[]> {
    if (slotIds.length === 0) return [];
    const { table, slot, choice } = this.picks;
    const statement = sql`
      select distinct ${slot} as slot, ${joinSql(choice)} from ${table} where ${slot} = any(${slotIds})`;
    return (await this.picks.picks(db, statement)).map((pick) => ({ pick }));
  }

  /** Selects, for each entry, the sum of the `points` and `hits` given for its choices. */
  private totals(worth: Worth<Choice>[]): Sql {
    const listed = worth.filter(({ listId }) => listId !== undefined);
    const others = worth.filter(({ listId }) => listId === undefined);
    const parts = [
      ...(listed.length > 0 ? [earnedByLists(listed)] : []),
      ...(others.length > 0 || listed.length === 0 ? [this.earnedByPicks(others)] : []),
    ];
    const earned = joinSql(parts, ' union all ');
    // An entry has one pick in a slot, so there is then nothing to add up.
    if (new Set(worth.map(({ pick }) => pick.slot)).size === 1) return earned;
    return sql`
      select participant_id, sum(points) as points, sum(hits) as hits from (${earned}) earned group by 1`;
  }

  /** The outer join makes PostgreSQL read the picks once, and the limit says how few the choices are. */
  private earnedByPicks(worth: Worth<Choice>[]) {
    const { table, slot, choice } = this.picks;
    const columns = joinSql([slot, ...choice]);
    const given = worth.map(({ pick, points, hits }) => ({
      points,
      hits,
      ...this.picks.asRow(pick),
    }));
    return sql`
      select participant_id, points, hits from ${table} p left join (
        select ${columns}, points, hits
        from jsonb_array_elements(${json(given)}) as given,
          jsonb_populate_record(null::${table}, given),
          jsonb_to_record(given) as (points int, hits int)
        limit ${given.length}
      ) worth using (${columns})
      where p.${slot} = any(${[...new Set(worth.map(({ pick }) => pick.slot))]})
        and coalesce(points, hits) is not null`;
  }
}

const earnedByLists = (worth: Worth<object>[]) => sql`
  select unnest(entry_ids) as participant_id, given.points, hits
  from jsonb_to_recordset(${json(worth)}) as given ("listId" bigint, points int, hits int)
  join sheet_choices on id = "listId" where id = any(${worth.map(({ listId }) => listId)})`;
