import { idsOf } from '#server/pools/records/ids.ts';
import { chunksOf, groupBy } from '#domain/collections.ts';
import type { Sheet, SheetRules } from '#domain/mechanics/one-sheet/rules.ts';
import type { Stake } from '#domain/scenarios/games-left.ts';
import { timeSlices } from '#server/platform/clock.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { hotSql, json, sql } from '#server/platform/database/sql.ts';
import { byPopularity } from '../counting.ts';
import type { StoredPick } from '../pick-table.ts';
import type { PoolBoard } from './entities.ts';

type StoredSheet = StoredPick & { picks: Sheet<object> };

export const readSheetsOf = (db: Db, entryIds: string[]) =>
  db.rows<StoredSheet>(sql`select * from entry_sheets where participant_id = any(${entryIds})`);

export const sheetsIn = (poolId: string) =>
  sql`entry_sheets s join pool_participants e on e.id = s.participant_id and e.pool_id = ${poolId}`;

const SHEETS_A_BATCH = 200;

/** Reads and maps the sheets a batch at a time, so that other requests are served in between. */
export async function mapSheets<Made>(db: Db, poolId: string, use: (sheet: StoredSheet) => Made) {
  const entries = await db.rows<{ id: string }>(sql`select e.id from ${sheetsIn(poolId)}`);
  const pause = timeSlices();
  const made: Made[] = [];
  for (const entryIds of chunksOf(idsOf(entries), SHEETS_A_BATCH)) {
    made.push(...(await readSheetsOf(db, entryIds)).map(use));
    await pause();
  }
  return made;
}

/** Gives a from clause with one row for each pick on each of the pool's sheets. */
export const everyPickIn = (poolId: string) => sql`${sheetsIn(poolId)}, jsonb_object_keys(s.picks)`;

const countChoices = (db: Db, poolId: string) =>
  db.rows<{ key: string; choice: object; picks: number }>(sql`
    select pick.key, pick.value as choice, count(*) as picks
    from ${sheetsIn(poolId)}, jsonb_each(s.picks) pick group by 1, 2`);

export const storeSheets = (tx: Tx, sheets: { entry: string; picks: Sheet<object> }[]) =>
  tx.rows(sql`
    insert into entry_sheets (participant_id, picks, submitted_at, updated_at)
    select entry, picks, ${tx.now()}, ${tx.now()}
    from jsonb_to_recordset(${json(sheets)}) as (entry uuid, picks jsonb)
    on conflict (participant_id) do update set picks = excluded.picks, updated_at = excluded.updated_at`);

/** Returns a split for each thing that is picked on the sheet, in the sheet's own order. */
export async function splitSheets(db: Db, board: PoolBoard, rules: SheetRules) {
  if (!rules.sideOf) return [];
  const judge = rules.judge(board);
  const counted = await countChoices(db, board.poolId);
  const choicesFor = groupBy(counted, ({ key }) => key);
  const anySheet = Object.fromEntries(counted.map(({ key, choice }) => [key, choice]));

  return judge(anySheet).map(({ key, name }) => {
    const sides = (choicesFor.get(key) ?? []).map(({ choice, picks }) => ({
      name: rules.sideOf?.(choice) ?? '',
      picks,
      isCorrect: judge({ [key]: choice })[0]?.isCorrect ?? null,
    }));
    return { key, name, sides: byPopularity(sides) };
  });
}

/** Lists who holds each pick. What a pick is worth is the same on every sheet. */
export async function stakesOnSheets(
  db: Db,
  poolId: string,
  picksOf: (sheet: Sheet<object>) => string[],
) {
  const listed = await db.rows<{ id: number; key: string; choice: object }>(
    sql`select id, key, choice from sheet_choices where pool_id = ${poolId}`,
  );
  const stakes = new Map<string, Stake>();
  function hold(sheet: Sheet<object>, entryIds: readonly string[]) {
    for (const pick of picksOf(sheet)) {
      const stake = stakes.get(pick) ?? { pick, points: 1, entryIds: [] };
      for (const id of entryIds) stake.entryIds.push(id);
      stakes.set(pick, stake);
    }
  }
  // After a restore there are no lists until the next result.
  if (listed.length === 0)
    await mapSheets(db, poolId, ({ participantId, picks }) => hold(picks, [participantId]));
  for (const { id, key, choice } of listed) {
    if (picksOf({ [key]: choice }).length === 0) continue;
    const { entryIds } = await db.one<{ entryIds: string[] }>(
      hotSql`select to_json(entry_ids) as entry_ids from sheet_choices where id = ${id}`,
    );
    hold({ [key]: choice }, entryIds);
  }
  return [...stakes.values()];
}
