import { summaryOf } from '#domain/mechanics/registry.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { joinBar } from '#domain/pools/joining.ts';
import { describeWaits } from '#domain/pools/wait-words.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import type { Row } from '#server/platform/database/row.ts';
import type { Pool } from './pool.ts';

const iso = (instant: Date | null) => instant?.toISOString() ?? null;

export const presentPool = (pool: Row<Pool>, now: Date): PoolView => ({
  id: pool.id,
  version: pool.version,
  name: pool.name,
  sport: pool.sport,
  poolType: pool.poolType,
  type: typeOf(pool).name,
  summary: summaryOf(pool, pool.scoringRules),
  status: pool.status,
  visibility: pool.visibility,
  resultsBy: pool.resultsBy,
  reviewMinutes: pool.reviewMinutes,
  disputed: pool.disputed,
  seasonId: pool.seasonId,
  creatorId: pool.creatorId,
  creatorName: pool.creatorName,
  creationFee: pool.creationFee,
  entryFee: pool.entryFee,
  prizePool: pool.prizePool,
  sponsoredPool: pool.sponsoredPrizeAmount > 0,
  sponsoredPrizeAmount: pool.sponsoredPrizeAmount,
  prizeDistribution: pool.prizeDistribution,
  currentParticipants: pool.currentParticipants,
  maxParticipants: pool.maxParticipants,
  week: pool.week,
  firstWeek: pool.firstWeek,
  lastWeek: pool.lastWeek,
  entryDeadline: iso(pool.entryDeadline),
  joinClosesAt: iso(pool.joinClosesAt),
  joinable: joinBar(pool, now) === null,
  startDate: iso(pool.firstLockAt),
  nextLockAt: iso(pool.nextLockAt),
  lockedThrough: iso(pool.lockedThrough),
  tiebreakerQuestion: pool.tiebreakerQuestion,
  tiebreakerAnswer: pool.tiebreakerAnswer,
  awaitingTiebreaker: pool.awaitingTiebreaker,
  rebuyEnabled: pool.rebuyEnabled,
  rebuyDeadlineWeek: pool.rebuyDeadlineWeek,
  scoringRules: pool.scoringRules,
  live: pool.live,
  adminPlaying: pool.adminPlaying,
  settlesAt: iso(pool.settlesAt),
  waitingFor: describeWaits(pool),
  winnerId: pool.winnerId,
  createdAt: pool.createdAt.toISOString(),
});
