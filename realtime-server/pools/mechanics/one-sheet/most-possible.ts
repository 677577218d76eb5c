// Where one open pick can rule out another, the most that a sheet can score takes the whole sheet.
// Nearly every result changes it for nearly every entry, so it is worked out for the leaderboard
// and never stored.
import { chunksOf } from '#domain/collections.ts';
import type { MostPossible, SheetRules } from '#domain/mechanics/one-sheet/rules.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { hotSql, sql } from '#server/platform/database/sql.ts';
import { idsOf } from '#server/pools/records/ids.ts';
import type { PoolBoard } from './entities.ts';
import { mapSheets } from './sheets.ts';

const SHEETS_A_ROW = 2500;

/** Once play is over no pick is open, so the tallies say the most themselves. */
export const mostPossibleOn = (board: PoolBoard, rules: SheetRules) =>
  rules.isOver(board) ? undefined : rules.mostPossible?.(board);

/** The copy is made with a locked pool's lists of choices, and forgotten with them. */
export async function packSheets(tx: Tx, poolId: string, { pack }: MostPossible) {
  const all = await mapSheets(tx, poolId, ({ participantId: id, picks }) => ({
    id,
    packed: pack(picks),
  }));
  for (const some of chunksOf(all, SHEETS_A_ROW)) {
    const sheets = Buffer.concat(some.map(({ packed }) => packed));
    await tx.rows(sql`
      insert into packed_sheets (pool_id, entry_ids, sheets) values (${poolId}, ${idsOf(some)}, ${sheets})`);
  }
}

/** Maps each entry that has a sheet to the most that it can score. */
export async function mostOfEachSheet(db: Db, poolId: string, { pack, mostOf }: MostPossible) {
  const mosts = new Map<string, number>();
  const rows = await db.rows<{ id: number }>(
    hotSql`select id from packed_sheets where pool_id = ${poolId}`,
  );
  // There is no packed copy after a restore, or once the pool has ended.
  if (rows.length === 0)
    await mapSheets(db, poolId, ({ participantId, picks }) =>
      mosts.set(participantId, mostOf(pack(picks))),
    );
  for (const { id } of rows) {
    const { entryIds, sheets } = await db.one<{ entryIds: string[]; sheets: Buffer }>(
      hotSql`select to_json(entry_ids) as entry_ids, sheets from packed_sheets where id = ${id}`,
    );
    const size = sheets.length / entryIds.length;
    entryIds.forEach((entryId, at) =>
      mosts.set(entryId, mostOf(sheets.subarray(at * size, (at + 1) * size))),
    );
  }
  return mosts;
}
