import { defineEntity, p } from '@mikro-orm/core';
import type { Seeding } from '#domain/mechanics/winner-pick/seeding.ts';
import type { FinishedWeek } from '#domain/money/weekly-prizes.ts';
import type { PoolRound, ScoringRules } from '#domain/pool-types/pool-type.ts';
import type { StaffMember } from '#domain/pools/policy.ts';
import type { PoolStatus } from '#domain/pools/status.ts';
import type { Terms } from '#domain/pools/terms.ts';
import type { Need, Wait } from '#domain/pools/waits.ts';
import type { LogKind } from '#domain/protocol/pool-views.ts';
import { User } from '#server/people/accounts/entities.ts';
import {
  jsonList,
  messageTimes,
  reference,
  sats,
  serial,
  serialKey,
  uuidKey,
  withDefaults,
  type Entity,
} from '#server/platform/database/columns.ts';

export type ResultAuthority = 'administrator' | 'fixture';

export const Pool = withDefaults(
  defineEntity({
    name: 'Pool',
    tableName: 'pools',
    properties: {
      id: uuidKey(),
      position: serial().index(),
      creatorId: reference(User, 'creatorId').index(),
      creatorName: p
        .text()
        .formula((alias) => `(select username from users where id = ${String(alias)}.creator_id)`),
      createdAt: p.datetime(),

      name: p.text(),
      sport: p.text(),
      poolType: p.text(),
      visibility: p.text().$type<Terms['visibility']>(),
      inviteCode: p.text().nullable().unique(),
      resultsBy: p.text().$type<Terms['resultsBy']>().default('administrator'),
      /** The pool asked for this review window. The site's own applies if it is longer. */
      reviewMinutes: p.integer().default(0),
      copyOf: p.uuid().nullable(),
      /** A pool and all its copies share this id. */
      seasonId: p.uuid().nullable().index(),
      entryFee: sats(),
      sponsoredPrizeAmount: sats(),
      /** This fee was in force when the pool was made, so its invoice keeps its price. */
      creationFee: sats(),
      prizePlaces: p.json<number[]>(),
      periodPercents: jsonList<number>(),
      rounds: jsonList<PoolRound>(),
      tournament: p.text().nullable(),
      /** Only an NFL playoff pool has this, once it or its tournament has been given the seeds. */
      seeding: p.json<Seeding>().nullable(),
      prizeWeeks: jsonList<string>(),
      /** These prize weeks are over, or have been paid. */
      finishedWeeks: jsonList<FinishedWeek>(),
      staff: jsonList<StaffMember>(),
      houseRules: p.text().nullable(),
      free: p.boolean().default(false),
      entriesPerUser: p.integer().default(1),
      weeklyPrizePercent: p.integer().default(0),
      weeklyTiebreaker: p.boolean().default(false),
      dropWorstWeeks: p.integer().default(0),
      autoPickWeeks: p.integer().default(0),
      lives: p.integer().default(1),
      weekLock: p.text().nullable(),
      maxParticipants: p.integer(),
      week: p.text(),
      firstWeek: p.integer().nullable(),
      lastWeek: p.integer().nullable(),
      entryDeadline: p.datetime().nullable(),
      tiebreakerQuestion: p.text().nullable(),
      rebuyEnabled: p.boolean(),
      rebuyDeadlineWeek: p.integer(),
      scoringRules: p.json<ScoringRules>(),

      status: p.text().$type<PoolStatus>(),
      currentParticipants: p.integer().default(0),
      openGifts: p.integer().default(0),
      /** The prize pool is the pot's receipts less its refunds. Only `changePot` changes it. */
      prizePool: sats().default(0),
      live: p.boolean().default(false),
      adminPlaying: p.boolean().default(false),
      tiebreakerAnswer: p.integer().nullable(),
      awaitingTiebreaker: p.boolean().default(false),
      /** Says by subject who decided each result that is not a game's, unless the creator did. */
      rulings: p
        .json<Record<string, ResultAuthority>>()
        .defaultRaw(`'{}'`)
        .onCreate(() => ({})),
      disputed: p.boolean().default(false),
      winnerId: reference(User, 'winnerId').nullable().deleteRule('no action'),
      /** A deleted pool is gone from every route. Its row stays, for the ledger's sake. */
      deletedAt: p.datetime().nullable(),

      firstLockAt: p.datetime().nullable(),
      nextLockAt: p.datetime().nullable(),
      joinClosesAt: p.datetime().nullable(),
      lockedThrough: p.datetime().nullable(),
      settlesAt: p.datetime().nullable(),
      /** The engine's last list of waits is kept, so that showing a pool takes only this row. */
      playWaits: jsonList<Wait>(),
      /** Notices of these waits have been sent, and are not sent again. */
      waitsTold: p
        .json<Partial<Record<Need, string>>>()
        .defaultRaw(`'{}'`)
        .onCreate(() => ({})),
      /** The wait that began at this time has been reported as overdue, so it is not again. */
      overdueSince: p.datetime().nullable(),
      /** The sweep must next look at the pool at this time. */
      dueAt: p.datetime().nullable().index(),

      version: p.integer().default(0),
      standingsVersion: p.integer().default(0),
      /** This rises with each lock of the whole pool, and so with any change to what is open. */
      playVersion: p.integer().default(0),
      /** An invoice buys a seat only on the terms that its payer was shown. */
      termsVersion: p.integer().default(0),
    },
    indexes: [
      {
        name: 'pools_staffed_index',
        expression: `create index pools_staffed_index on pools (id) where staff <> '[]'`,
      },
    ],
    checks: [{ name: 'pools_seats', expression: 'current_participants <= max_participants' }],
  }),
);

export type Pool = Entity<typeof Pool>;

export const PoolLogLine = defineEntity({
  name: 'PoolLogLine',
  tableName: 'pool_log',
  properties: {
    id: serialKey(),
    poolId: reference(Pool, 'poolId'),
    actorId: reference(User, 'actorId').nullable().deleteRule('no action'),
    kind: p.text().$type<LogKind>(),
    message: p.text(),
    times: messageTimes(),
    /** A line about a result has the `subject` of its `ResultChange`. */
    subject: p.text().nullable(),
    createdAt: p.datetime(),
  },
  indexes: [{ properties: ['poolId', 'id'] }],
});
