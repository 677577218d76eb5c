import { summaryOf } from '#domain/mechanics/registry.ts';
import { firstThree } from '#domain/money/prizes.ts';
import { seasonPrizeSats, weeklyPrizes } from '#domain/money/weekly-prizes.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { outcomeName } from '#domain/pools/games.ts';
import { whyCannotJoin } from '#domain/pools/joining.ts';
import { staffWho } from '#domain/pools/policy.ts';
import { POINT } from '#domain/pools/standings.ts';
import { describeWaits } from '#domain/pools/wait-words.ts';
import type { GameView, ParticipantView, PoolView } from '#domain/protocol/pool-views.ts';
import type { Row } from '#server/platform/database/columns.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { publish } from '#server/platform/streams/outbox.ts';
import type { Entrant } from './entrants.ts';
import type { PoolGame } from './games.ts';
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
  prizeDistribution: firstThree(pool.prizePlaces),
  prizePlaces: pool.prizePlaces,
  seasonPrize: seasonPrizeSats(pool),
  weeklyPrizes: weeklyPrizes(pool),
  periodPercents: pool.periodPercents,
  rounds: pool.rounds,
  tournament: pool.tournament,
  free: pool.free,
  entriesPerUser: pool.entriesPerUser,
  weeklyPrizePercent: pool.weeklyPrizePercent,
  weeklyTiebreaker: pool.weeklyTiebreaker,
  dropWorstWeeks: pool.dropWorstWeeks,
  autoPickWeeks: pool.autoPickWeeks,
  lives: pool.lives,
  weekLock: pool.weekLock,
  houseRules: pool.houseRules,
  coCommissioners: staffWho(pool, 'active').map(({ userId, username }) => ({ userId, username })),
  openGifts: pool.openGifts,
  currentParticipants: pool.currentParticipants,
  maxParticipants: pool.maxParticipants,
  week: pool.week,
  firstWeek: pool.firstWeek,
  lastWeek: pool.lastWeek,
  entryDeadline: iso(pool.entryDeadline),
  joinClosesAt: iso(pool.joinClosesAt),
  joinable: whyCannotJoin(pool, now) === null,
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

export const presentParticipant = (entrant: Entrant): ParticipantView => ({
  id: entrant.id,
  poolId: entrant.poolId,
  userId: entrant.userId,
  user: { id: entrant.userId, username: entrant.username },
  teamName: entrant.teamName,
  paid: true,
  currentScore: (entrant.score / POINT).toFixed(2),
  eliminated: entrant.eliminatedWeek !== null,
  eliminatedWeek: entrant.eliminatedWeek,
  rebuyUsed: entrant.rebuyWeek !== null,
  rebuyWeek: entrant.rebuyWeek,
  joinedAt: entrant.joinedAt.toISOString(),
});

function resultName(game: PoolGame): string {
  if (game.outcome) return outcomeName(game, game.outcome);
  return game.status === 'void' ? 'void' : 'pending';
}

export const presentGame = (game: PoolGame, pool: Pool): GameView => ({
  id: game.id,
  poolId: game.poolId,
  gameId: game.gameId,
  week: game.week,
  homeTeam: game.homeTeam,
  awayTeam: game.awayTeam,
  title: game.title,
  neutralSite: game.neutralSite,
  homeFirst: game.homeFirst,
  gameTime: game.gameTime.toISOString(),
  pickDeadline: game.pickDeadline.toISOString(),
  locksAt: game.locksAt?.toISOString() ?? null,
  timeConfirmed: game.timeConfirmed,
  status: game.status,
  outcome: game.outcome,
  result: resultName(game),
  homeScore: game.homeScore,
  awayScore: game.awayScore,
  spread: game.spread,
  fixtureId: game.fixtureId,
  resultSource: game.resultSource,
  isTiebreaker: game.isTiebreaker,
  isWeekTiebreaker: game.isWeekTiebreaker,
  tiebreakerQuestion: game.isTiebreaker ? pool.tiebreakerQuestion : null,
  tiebreakerAnswer: game.isTiebreaker ? pool.tiebreakerAnswer : null,
});

/** Sends one week, since a season's games are too much to send to every viewer at each result. */
export function announceWeek(tx: Tx, loaded: { pool: Pool; games: PoolGame[] }, week: string) {
  const stream = `pool:${loaded.pool.id}` as const;
  tx.beforeCommit(`${stream} games ${week}`, () => {
    const games = loaded.games.filter((game) => game.week === week);
    const data = { week, games: games.map((game) => presentGame(game, loaded.pool)) };
    publish(tx, stream, 'games:updated', data, week);
  });
}
