import { useFormContext } from 'react-hook-form';
import type { ScoringRules } from '#domain/mechanics/mechanic.ts';
import { mechanicOf } from '#domain/mechanics/registry.ts';
import type { PoolTypeId } from '#domain/pool-types/registry.ts';
import { toLocalText } from '#domain/time/instants.ts';

/** Times are New York's wall clock, as the inputs hold them and as the server reads them. */
export interface GameValues {
  gameId: string;
  awayTeam: string;
  homeTeam: string;
  gameTime: string;
  pickDeadline: string;
  week: string;
  timeConfirmed: boolean;
  isTiebreaker: boolean;
}

export interface PoolValues {
  poolType: PoolTypeId;
  name: string;
  sport?: string;
  week: string;
  lastWeek: string;
  sponsoredPool: boolean;
  sponsoredPrizeAmount: number;
  entryFee: number;
  maxParticipants: number;
  entryDeadline: string;
  tiebreakerQuestion: string;
  rebuyEnabled: boolean;
  rebuyDeadlineWeek: number;
  scoring: ScoringRules;
  games: GameValues[];
  firstPlacePercent: number;
  secondPlacePercent: number;
  thirdPlacePercent: number;
}

type Scheduled = Omit<GameValues, 'isTiebreaker'> & { isTiebreaker?: boolean };

export const toGameValues = (game: Scheduled): GameValues => ({
  gameId: game.gameId,
  awayTeam: game.awayTeam,
  homeTeam: game.homeTeam,
  gameTime: toLocalText(game.gameTime),
  pickDeadline: toLocalText(game.pickDeadline),
  week: game.week,
  timeConfirmed: game.timeConfirmed,
  isTiebreaker: game.isTiebreaker ?? false,
});

export const usePoolForm = () => useFormContext<PoolValues>();

export function toPayload({ scoring, lastWeek, games, ...values }: PoolValues) {
  return {
    ...values,
    ...scoring,
    lastWeek: lastWeek ? Number(lastWeek) : null,
    games: mechanicOf(values).usesGames ? games : [],
  };
}
