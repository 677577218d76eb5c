import { defineEntity, p } from '@mikro-orm/core';
import type { Outcome } from '#domain/pools/games.ts';
import { gamePickColumns } from '../pick-table.ts';

export const WinnerPick = defineEntity({
  name: 'WinnerPick',
  tableName: 'user_picks',
  properties: {
    ...gamePickColumns(),
    pick: p.text().$type<Outcome>(),
    confidence: p.integer().default(1),
  },
  uniques: [{ properties: ['participantId', 'gameId'] }],
});
