import { defineEntity, p } from '@mikro-orm/core';
import { PoolGame } from '#server/pools/records/game.ts';
import { reference } from '#server/platform/database/columns.ts';
import { pickColumns } from '../pick-table.ts';

export const ScorePick = defineEntity({
  name: 'ScorePick',
  tableName: 'football_madness_picks',
  properties: {
    ...pickColumns(),
    gameId: reference(PoolGame, 'gameId').deleteRule('cascade').index(),
    predictedHomeScore: p.integer(),
    predictedAwayScore: p.integer(),
  },
  uniques: [{ properties: ['participantId', 'gameId'] }],
});
