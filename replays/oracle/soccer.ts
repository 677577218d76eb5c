import { outcomeOf, rankAndPay } from './table.ts';

const EXACT = 5;
const OUTCOME = 1;

function points(pick, match) {
  if (!pick) return 0;
  if (pick.homeScore === match.homeScore && pick.awayScore === match.awayScore) return EXACT;
  return outcomeOf(pick) === outcomeOf(match) ? OUTCOME : 0;
}

export function soccerTable(entrants, played, money) {
  const rows = entrants.map(({ userId, picks }) => {
    const earned = played.map((match) => points(picks.get(match.gameId), match));
    return {
      userId,
      score: earned.reduce((total, each) => total + each, 0),
      exact: earned.filter((each) => each === EXACT).length,
    };
  });
  return rankAndPay(rows, money, ({ score, exact }) => [-score, -exact]);
}
