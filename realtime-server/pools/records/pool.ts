import { defineEntity, p } from '@mikro-orm/core';
import type { PrizeDistribution } from '#domain/money/prizes.ts';
import type { ScoringRules } from '#domain/pool-types/pool-type.ts';
import type { PoolStatus } from '#domain/pools/status.ts';
import type { Terms } from '#domain/pools/terms.ts';
import type { Need, Wait } from '#domain/pools/waits.ts';
import type { LogKind } from '#domain/protocol/pool-views.ts';
import { User } from '#server/people/accounts/entities.ts';
import {
  type Entity,
  messageTimes,
  reference,
  sats,
  serial,
  serialKey,
  uuidKey,
  withDefaults,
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
      /** The review window that the pool asked for. The site's own applies if it is longer. */
      reviewMinutes: p.integer().default(0),
      copyOf: p.uuid().nullable(),
      /** The same on a pool and all its copies. */
      seasonId: p.uuid().nullable().index(),
      entryFee: sats(),
      sponsoredPrizeAmount: sats(),
      /** The fee in force when the pool was made, so that its invoice keeps its price. */
      creationFee: sats(),
      prizeDistribution: p.json<PrizeDistribution>(),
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
      /** These are its receipts less its refunds. Only `changePot` changes them. */
      prizePool: sats().default(0),
      live: p.boolean().default(false),
      adminPlaying: p.boolean().default(false),
      tiebreakerAnswer: p.integer().nullable(),
      awaitingTiebreaker: p.boolean().default(false),
      /** By subject, who decided each result that is not a game's, unless that was the creator. */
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
      /** What its engine last said that play needs, so that showing a pool takes only this row. */
      playWaits: p
        .json<Wait[]>()
        .defaultRaw(`'[]'`)
        .onCreate(() => []),
      /** The waits that are in the bells, so that each is told once. */
      waitsTold: p
        .json<Partial<Record<Need, string>>>()
        .defaultRaw(`'{}'`)
        .onCreate(() => ({})),
      /** The start of the wait that was last reported as overdue, so that each is reported once. */
      overdueSince: p.datetime().nullable(),
      /** When the sweep must next look at it. */
      dueAt: p.datetime().nullable().index(),

      version: p.integer().default(0),
      standingsVersion: p.integer().default(0),
      /** Rises whenever the whole pool is locked, and so with any change to what can be picked. */
      playVersion: p.integer().default(0),
      /** An invoice buys a seat only on the terms that its payer was shown. */
      termsVersion: p.integer().default(0),
    },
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
    /** For a result: what it is the result of. */
    subject: p.text().nullable(),
    createdAt: p.datetime(),
  },
  indexes: [{ properties: ['poolId', 'id'] }],
});
