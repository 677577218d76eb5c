import { defineEntity, p } from '@mikro-orm/core';
import { User } from '#server/people/accounts/entities.ts';
import { reference, serial, uuidKey } from '#server/platform/database/columns.ts';

/** A user's choice of columns is kept for their next file with the same headings. */
export const ColumnChoice = defineEntity({
  name: 'ColumnChoice',
  tableName: 'column_choices',
  properties: {
    id: uuidKey(),
    userId: reference(User, 'userId').index(),
    position: serial(),
    kind: p.text(),
    signature: p.text(),
    columns: p.text(),
  },
});
