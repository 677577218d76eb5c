import { defineEntity, p } from '@mikro-orm/core';
import { gamePickColumns } from '../pick-table.ts';

export const ScorePick = defineEntity({
  name: 'ScorePick',
  tableName: 'football_madness_picks',
  properties: {
    ...gamePickColumns(),
    predictedHomeScore: p.integer(),
    predictedAwayScore: p.integer(),
  },
  uniques: [{ properties: ['participantId', 'gameId'] }],
});
