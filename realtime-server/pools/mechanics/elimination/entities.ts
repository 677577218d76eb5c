import { defineEntity, p } from '@mikro-orm/core';
import type { WeekRecord } from '#domain/mechanics/elimination/weeks.ts';
import type { Wait } from '#domain/pools/waits.ts';
import {
  type Entity,
  reference,
  uuidKey,
  withDefaults,
} from '#server/platform/database/columns.ts';
import { Entry } from '#server/pools/records/entry.ts';
import { Pool } from '#server/pools/records/pool.ts';
import { pickColumns } from '../pick-table.ts';

export const WeeklyPick = defineEntity({
  name: 'WeeklyPick',
  tableName: 'weekly_picks',
  properties: { ...pickColumns(), week: p.integer(), pick: p.text() },
  uniques: [{ properties: ['participantId', 'week'] }],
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
      /** The users who would end the pool with this week. */
      splitVotes: p
        .json<string[]>()
        .defaultRaw(`'[]'`)
        .onCreate(() => []),
      /** The rest are kept from the last grading, so that reading them needs nobody's picks. */
      complete: p.boolean().default(false),
      skipped: p.boolean().default(false),
      endsPlay: p.boolean().default(false),
      /** Why play goes on, if this week would have ended it. */
      hold: p.json<Wait>().nullable(),
      /** Whether the hold is on a pool in which everyone is out. */
      nobodyIn: p.boolean().default(false),
    },
    uniques: [{ properties: ['poolId', 'week'] }],
  }),
);

export type SurvivorWeek = Entity<typeof SurvivorWeek>;

/** Whether an entrant answers for a week that closed around a correction of their elimination. */
export const ClosedWeek = defineEntity({
  name: 'ClosedWeek',
  tableName: 'survivor_closed_weeks',
  properties: {
    id: uuidKey(),
    participantId: reference(Entry, 'participantId').deleteRule('cascade'),
    week: p.integer(),
    /** True if it closed while a result, since corrected, had them out; false if before. */
    excused: p.boolean(),
  },
  uniques: [{ properties: ['participantId', 'week'] }],
});
