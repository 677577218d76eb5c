import { Pool } from '#server/pools/records/pool.ts';
import { sizedForPool } from '../tallies.ts';
import { forgetChoices } from '../choice-lists.ts';
import { Tx } from '#server/platform/database/database.ts';
import { isRevealed } from '#domain/pools/slots.ts';
import { announceStandings } from '#server/pools/records/announce.ts';
import type { LoadedSheets, PoolBoard } from './entities.ts';
import { mostPossibleOn, packSheets } from './most-possible.ts';
import { sheetsIn } from './sheets.ts';
import type { SheetRules } from '#domain/mechanics/one-sheet/rules.ts';
import { json, sql } from '#server/platform/database/sql.ts';

type Worth = { points: number; possible: number | null };
type Choice = Worth & { id: number; key: string; choice: object };

const CHOICE_COLUMNS = sql`id, key, choice, points, possible`;

async function listChoices(tx: Tx, board: PoolBoard, rules: SheetRules) {
  const { poolId } = board;
  await tx.rows(sql`
    update pool_participants set current_score = 0, max_score = null
    where pool_id = ${poolId} and (current_score <> 0 or max_score is not null)`);
  const choices = await tx.rows<Choice>(sql`
    insert into sheet_choices (pool_id, key, choice, points, entry_ids)
    select ${poolId}, pick.key, pick.value, 0, array_agg(e.id)
    from ${sheetsIn(poolId)}, jsonb_each(s.picks) pick group by pick.key, pick.value
    returning ${CHOICE_COLUMNS}`);
  // A pool in which nobody picked is listed again at each result, and must not be packed each time.
  const most = choices.length > 0 && mostPossibleOn(board, rules);
  if (most) await packSheets(tx, poolId, most);
  return choices;
}

/** Gives each choice whose worth is no longer what the tallies include, with the difference. */
function findShifts(choices: Choice[], judge: ReturnType<SheetRules['judge']>) {
  return choices.flatMap(({ id, key, choice, ...was }) => {
    const [judged] = judge({ [key]: choice });
    const is = { points: judged?.points ?? 0, possible: judged?.possible ?? null };
    if (is.points === was.points && is.possible === was.possible) return [];
    const more = is.possible === null ? null : is.possible - (was.possible ?? 0);
    return { id, ...is, gain: is.points - was.points, more };
  });
}

const SHIFT_OF_EACH_ENTRY = sql`
  select id, sum(gain) as gain, sum(more) as more
  from (select unnest(entry_ids) as id, gain, more from changed) held group by id`;

/** A larger pool is given more memory to add up in, which speeds many results at once. */
const ENTRIES_IN_USUAL_MEMORY = 25_000;

async function applyShifts(tx: Tx, pool: Pool, shifts: ReturnType<typeof findShifts>) {
  if (pool.currentParticipants > ENTRIES_IN_USUAL_MEMORY)
    await tx.rows(sql`set local work_mem = '32MB'`);
  await tx.rows(sql`
    with changed as (
      update sheet_choices c set points = given.points, possible = given.possible
      from jsonb_to_recordset(${json(shifts)})
        as given (id bigint, points int, possible int, gain int, more int)
      where c.id = given.id returning c.entry_ids, gain, more
    )
    update pool_participants e set current_score = current_score + gain,
      max_score = coalesce(coalesce(max_score, 0) + more, max_score)
    from (${sizedForPool(pool, SHIFT_OF_EACH_ENTRY)}) shift where e.id = shift.id`);
}

/** Waits for the lock, since what a sheet could still score would tell rivals how full it is. */
export async function tallySheets(tx: Tx, { pool, board }: LoadedSheets, rules: SheetRules) {
  if (!board || !isRevealed(board, pool)) return;
  const listed = await tx.rows<Choice>(
    sql`select ${CHOICE_COLUMNS} from sheet_choices where pool_id = ${pool.id}`,
  );
  const choices = listed.length > 0 ? listed : await listChoices(tx, board, rules);
  const shifts = findShifts(choices, rules.judge(board));
  if (shifts.length > 0) await applyShifts(tx, pool, shifts);
  if (shifts.length > 0 || choices !== listed) announceStandings(tx, pool);
}

/** Starts again from the sheets. */
export async function recountSheets(tx: Tx, loaded: LoadedSheets, rules: SheetRules) {
  await forgetChoices(tx, loaded.pool.id);
  await tallySheets(tx, loaded, rules);
}
