import { Tx } from '#server/platform/database/database.ts';
import { serialKey } from '#server/platform/database/columns.ts';
import { sql } from '#server/platform/database/sql.ts';
import { defineEntity, p } from '@mikro-orm/core';

/**
 * Once picks have locked, each choice that anyone made has a row that lists who made it. A result
 * then reads only the choices whose worth it changes. The lists repeat what the picks say, so
 * backups leave them out, and the count before a payout starts again from the picks.
 */
export const SheetChoice = defineEntity({
  name: 'SheetChoice',
  tableName: 'sheet_choices',
  properties: {
    id: serialKey(),
    poolId: p.uuid().index(),
    /** This is the pick's slot, or its place on a sheet that locks whole. */
    key: p.text(),
    choice: p.json<object>(),
    /** For a sheet that locks whole, the tallies include these two figures for it. */
    points: p.integer(),
    possible: p.integer().nullable(),
    entryIds: p.array().columnType('uuid[]'),
  },
});

/** Where the leaderboard needs every whole sheet, a row holds many of them, packed. It too is only a copy. */
export const PackedSheets = defineEntity({
  name: 'PackedSheets',
  tableName: 'packed_sheets',
  properties: {
    id: serialKey(),
    poolId: p.uuid().index(),
    entryIds: p.array().columnType('uuid[]'),
    sheets: p.blob(),
  },
});

export const forgetChoices = (tx: Tx, poolId: string) =>
  tx.rows(sql`
    with packed as (delete from packed_sheets where pool_id = ${poolId})
    delete from sheet_choices where pool_id = ${poolId}`);
