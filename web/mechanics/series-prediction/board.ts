import type { SeriesView } from '#domain/mechanics/series-prediction/routes.ts';
import type { PoolState } from '#web/live/hooks.ts';

export const seriesIn = ({ board }: PoolState) =>
  (board as { series?: SeriesView[] } | null)?.series ?? [];

export const pointsLabel = (series: SeriesView) =>
  `${series.pointsForWinner} + ${series.pointsForGames} points`;
