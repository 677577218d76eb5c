import { defineEntity, p } from '@mikro-orm/core';
import type { SeriesFormat } from '#domain/mechanics/series-prediction/series.ts';
import {
  type Entity,
  reference,
  uuidKey,
  withDefaults,
} from '#server/platform/database/columns.ts';
import { Pool } from '#server/pools/records/pool.ts';
import { pickColumns } from '../pick-table.ts';

export const PlayoffSeries = withDefaults(
  defineEntity({
    name: 'PlayoffSeries',
    tableName: 'mlb_playoff_series',
    properties: {
      id: uuidKey(),
      poolId: reference(Pool, 'poolId'),
      seriesId: p.text(),
      round: p.text(),
      team1: p.text(),
      team2: p.text(),
      seriesFormat: p.text().$type<SeriesFormat>(),
      pointsForWinner: p.integer(),
      pointsForGames: p.integer(),
      pickDeadline: p.datetime(),
      /** This is the deadline, unless a result came sooner. */
      locksAt: p.datetime(),
      winnerTeam: p.text().nullable(),
      actualGames: p.integer().nullable(),
      createdAt: p.datetime(),
    },
    uniques: [{ properties: ['poolId', 'seriesId'] }],
  }),
);

export type PlayoffSeries = Entity<typeof PlayoffSeries>;

export const SeriesPick = defineEntity({
  name: 'SeriesPick',
  tableName: 'mlb_playoff_picks',
  properties: {
    ...pickColumns(),
    seriesId: reference(PlayoffSeries, 'seriesId').deleteRule('cascade').index(),
    predictedWinner: p.text(),
    predictedGames: p.integer(),
  },
  uniques: [{ properties: ['participantId', 'seriesId'] }],
});
