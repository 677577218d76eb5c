import { rankAndPay } from './table.ts';

const POINTS = {
  'Wild Card Round': { winner: 2, games: 1 },
  'Division Series': { winner: 2, games: 1 },
  'League Championship Series': { winner: 4, games: 2 },
  'World Series': { winner: 8, games: 4 },
};

function points(pick, { round, winner, games }) {
  if (pick?.winner !== winner) return 0;
  return POINTS[round].winner + (pick.games === games ? POINTS[round].games : 0);
}

export function seriesTable(entrants, played, money) {
  const rows = entrants.map(({ userId, picks }) => ({
    userId,
    score: played.reduce((total, series) => total + points(picks.get(series.seriesId), series), 0),
  }));
  return rankAndPay(rows, money, ({ score }) => [-score]);
}
