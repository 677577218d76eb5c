import { chunksOf } from '#domain/collections.ts';
import type { MostPossible } from '#domain/mechanics/one-sheet/rules.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { hotSql, sql } from '#server/platform/database/sql.ts';
import { idsOf } from '#server/pools/records/ids.ts';
import { mapSheets } from './sheets.ts';

const SHEETS_A_ROW = 2500;
const BYTES_A_TOTAL = 4;

type Packed = { sheets: Buffer; mostPoints: Buffer; count: number };

/** An entry that picked nothing is left out, and so has no most. */
async function packSheets(tx: Tx, poolId: string, { pack }: MostPossible) {
  const all = await mapSheets(tx, poolId, ({ participantId: id, picks }) =>
    Object.keys(picks).length > 0 ? { id, packed: pack(picks) } : undefined,
  );
  const rows: { id: number }[] = [];
  for (const some of chunksOf(
    all.filter((one) => one !== undefined),
    SHEETS_A_ROW,
  )) {
    const sheets = Buffer.concat(some.map(({ packed }) => packed));
    rows.push(
      await tx.one<{ id: number }>(sql`
        insert into packed_sheets (pool_id, entry_ids, sheets, most_points)
        values (${poolId}, ${idsOf(some)}, ${sheets}, '') returning id`),
    );
  }
  return rows;
}

/** `changes` has a null for each entry whose most is the same as it was. */
function workOut({ sheets, mostPoints: before, count }: Packed, { mostOf }: MostPossible) {
  const size = sheets.length / count;
  const after = Buffer.alloc(count * BYTES_A_TOTAL);
  const changes = Array.from({ length: count }, (_, at) => {
    const most = mostOf(sheets.subarray(at * size, (at + 1) * size));
    after.writeInt32LE(most, at * BYTES_A_TOTAL);
    return before.length > 0 && before.readInt32LE(at * BYTES_A_TOTAL) === most ? null : most;
  });
  return { after, changes };
}

/**
 * Where one open pick can rule out another, the most that a sheet can score takes the whole sheet.
 * This stores it for each entry, and returns whether any changed.
 */
export async function storeMostPossible(tx: Tx, poolId: string, most: MostPossible) {
  const stored = await tx.rows<{ id: number }>(
    hotSql`select id from packed_sheets where pool_id = ${poolId}`,
  );
  let changed = false;
  for (const { id } of stored.length > 0 ? stored : await packSheets(tx, poolId, most)) {
    const packed = await tx.one<Packed>(hotSql`
      select sheets, most_points, cardinality(entry_ids) as count from packed_sheets where id = ${id}`);
    const { after, changes } = workOut(packed, most);
    if (after.equals(packed.mostPoints)) continue;
    changed = true;
    await tx.rows(sql`
      with saved as (update packed_sheets set most_points = ${after} where id = ${id} returning entry_ids)
      update pool_participants e set max_score = most
      from saved, unnest(entry_ids, ${changes}::int[]) as given (id, most)
      where e.id = given.id and most is not null`);
  }
  return changed;
}
