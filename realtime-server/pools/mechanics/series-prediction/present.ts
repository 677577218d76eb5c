import type { SeriesView } from '#domain/mechanics/series-prediction/routes.ts';
import {
  gradeSeriesPick,
  roundOrder,
  seriesName,
  type SeriesChoice,
} from '#domain/mechanics/series-prediction/series.ts';
import { compareText } from '#domain/collections.ts';
import { presentPickBase, type StoredPick } from '../pick-table.ts';
import type { PlayoffSeries } from './entities.ts';

export const presentSeries = (series: PlayoffSeries): SeriesView => ({
  id: series.id,
  poolId: series.poolId,
  seriesId: series.seriesId,
  round: series.round,
  team1: series.team1,
  team2: series.team2,
  seriesFormat: series.seriesFormat,
  pointsForWinner: series.pointsForWinner,
  pointsForGames: series.pointsForGames,
  pickDeadline: series.pickDeadline.toISOString(),
  locksAt: series.locksAt.toISOString(),
  status: series.winnerTeam === null ? 'pending' : 'completed',
  winnerTeam: series.winnerTeam,
  actualGames: series.actualGames,
});

export const inRoundOrder = (all: readonly PlayoffSeries[]) =>
  all.toSorted(
    (a, b) => roundOrder(a.round) - roundOrder(b.round) || compareText(a.seriesId, b.seriesId),
  );

export const presentAllSeries = (all: readonly PlayoffSeries[]) =>
  inRoundOrder(all).map(presentSeries);

export function presentSeriesPick(pick: StoredPick & SeriesChoice, series: PlayoffSeries) {
  const { predictedWinner, predictedGames } = pick;
  const { points, hit } = gradeSeriesPick(pick, series);
  const evaluated = series.winnerTeam !== null;
  const winnerCorrect = predictedWinner === series.winnerTeam;
  return {
    ...presentPickBase(pick, points),
    slot: series.id,
    slotName: seriesName(series),
    week: series.round,
    pick: `${predictedWinner} in ${predictedGames}`,
    isCorrect: evaluated ? winnerCorrect : null,
    seriesId: series.seriesId,
    seriesWinner: predictedWinner,
    gamesInSeries: predictedGames,
    predictedWinner,
    predictedGames,
    winnerCorrect,
    gamesCorrect: hit,
    evaluated,
  };
}
