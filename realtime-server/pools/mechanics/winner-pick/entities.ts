import { defineEntity, p } from '@mikro-orm/core';
import type { Outcome } from '#domain/pools/games.ts';
import { PoolGame } from '#server/pools/records/game.ts';
import { reference } from '#server/platform/database/columns.ts';
import { pickColumns } from '../pick-table.ts';

export const WinnerPick = defineEntity({
  name: 'WinnerPick',
  tableName: 'user_picks',
  properties: {
    ...pickColumns(),
    gameId: reference(PoolGame, 'gameId').deleteRule('cascade').index(),
    pick: p.text().$type<Outcome>(),
    confidence: p.integer().default(1),
  },
  uniques: [{ properties: ['participantId', 'gameId'] }],
});
