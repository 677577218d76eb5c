import { defineEntity, p } from '@mikro-orm/core';
import type { TeamResult, WeekRecord } from '#domain/mechanics/elimination/weeks.ts';
import type { Wait } from '#domain/pools/waits.ts';
import {
  jsonList,
  reference,
  uuidKey,
  withDefaults,
  type Entity,
} from '#server/platform/database/columns.ts';
import { Entry } from '#server/pools/records/entry.ts';
import { Pool } from '#server/pools/records/pool.ts';
import { pickColumns, PickTable } from '../pick-table.ts';

export const WeeklyPick = defineEntity({
  name: 'WeeklyPick',
  tableName: 'weekly_picks',
  properties: { ...pickColumns(), week: p.integer(), pick: p.text() },
  uniques: [{ properties: ['participantId', 'week'] }],
  indexes: [{ properties: ['week', 'pick'] }],
});

export const SurvivorWeek = withDefaults(
  defineEntity({
    name: 'SurvivorWeek',
    tableName: 'survivor_weeks',
    properties: {
      id: uuidKey(),
      poolId: reference(Pool, 'poolId'),
      week: p.integer(),
      lockedAt: p.datetime().nullable(),
      results: p.json<WeekRecord['results']>(),
      /** These users have voted to end the pool with this week. */
      splitVotes: jsonList<string>(),
      /** The last grading stored the columns from here on, so that reading them needs no picks. */
      complete: p.boolean().default(false),
      skipped: p.boolean().default(false),
      endsPlay: p.boolean().default(false),
      /** If this week would have ended play, this says what the pool still waits for. */
      hold: p.json<Wait>().nullable(),
      /** This is true if the pool is on hold with everyone out. */
      nobodyIn: p.boolean().default(false),
    },
    uniques: [{ properties: ['poolId', 'week'] }],
  }),
);

export type SurvivorWeek = Entity<typeof SurvivorWeek>;

/**
 * When a result puts an entrant out or brings them back, each week that has closed since the week
 * of that elimination gets a row, which says whether a loss or a missed pick in it counts.
 */
export const ClosedWeek = defineEntity({
  name: 'ClosedWeek',
  tableName: 'survivor_closed_weeks',
  properties: {
    id: uuidKey(),
    participantId: reference(Entry, 'participantId').deleteRule('cascade'),
    week: p.integer(),
    /** A week is excused if it closed while a wrong result had the entrant out. */
    excused: p.boolean(),
  },
  uniques: [{ properties: ['participantId', 'week'] }],
});

/** Says what the stored tallies were worked out from, so that the next grading can see what is new. */
export const SurvivorGrading = defineEntity({
  name: 'SurvivorGrading',
  tableName: 'survivor_gradings',
  properties: {
    poolId: p.uuid().primary(),
    /** It covers the whole season, except for the results of the week in play. */
    digest: p.text(),
    results: p.json<Record<string, TeamResult | null>>(),
  },
});

export const teamPicks = new PickTable<{ pick: string }>(WeeklyPick, 'week');
