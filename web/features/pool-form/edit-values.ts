import { atLeastThree } from '#domain/money/prizes.ts';
import type { PoolTypeId } from '#domain/pool-types/registry.ts';
import { byGameId } from '#domain/pools/merge.ts';
import { optionsOf } from '#domain/pools/options.ts';
import { defaultLastWeek } from '#domain/pools/terms.ts';
import { toLocalText } from '#domain/time/instants.ts';
import type { PoolState } from '#web/live/hooks.ts';
import {
  toGameValues,
  toPayload,
  toScoringValues,
  toSetupValues,
  type PoolValues,
} from './values.ts';

export type StoredPool = Pick<PoolState, 'pool' | 'games' | 'board'>;

export const valuesOf = ({ pool, games, board }: StoredPool): PoolValues => ({
  poolType: pool.poolType as PoolTypeId,
  name: pool.name,
  sport: pool.sport,
  isPrivate: pool.visibility === 'private',
  creatorGrades: pool.resultsBy === 'creator',
  reviewMinutes: pool.reviewMinutes,
  week: pool.week,
  lastWeek:
    pool.currentParticipants === 0 && pool.lastWeek === defaultLastWeek(pool, games)
      ? ''
      : String(pool.lastWeek ?? ''),
  sponsoredPool: pool.sponsoredPool,
  sponsoredPrizeAmount: pool.sponsoredPrizeAmount,
  entryFee: pool.entryFee,
  maxParticipants: pool.maxParticipants,
  entryDeadline: pool.entryDeadline ? toLocalText(pool.entryDeadline) : '',
  tiebreakerQuestion: pool.tiebreakerQuestion ?? '',
  rebuyEnabled: pool.rebuyEnabled,
  rebuyDeadlineWeek: pool.rebuyDeadlineWeek,
  scoring: toScoringValues(pool, pool.scoringRules),
  periodPercents: pool.periodPercents,
  rounds: pool.rounds,
  tournament: pool.tournament,
  games: games.map(toGameValues),
  setup: toSetupValues(pool, board),
  prizePlaces: atLeastThree(pool.prizePlaces),
  houseRules: pool.houseRules ?? '',
  ...optionsOf(pool),
});

/** The inputs hold minutes only. A time that nobody touched goes back exactly as it came. */
export const keepSeconds = (typed: string, stored: string | null | undefined) =>
  stored && toLocalText(stored) === typed ? stored : typed;

export function editPayload(values: PoolValues, { pool, games, board }: StoredPool) {
  const deadline = (board as { pickDeadline?: string } | null)?.pickDeadline;
  const stored = byGameId(games);
  const payload = toPayload(values);
  return {
    ...payload,
    entryDeadline: keepSeconds(values.entryDeadline, pool.entryDeadline),
    setup: payload.setup && {
      ...payload.setup,
      pickDeadline: keepSeconds(payload.setup.pickDeadline, deadline),
    },
    games: payload.games.map((game) => ({
      ...game,
      gameTime: keepSeconds(game.gameTime, stored.get(game.gameId)?.gameTime),
      pickDeadline: keepSeconds(game.pickDeadline, stored.get(game.gameId)?.pickDeadline),
    })),
  };
}
