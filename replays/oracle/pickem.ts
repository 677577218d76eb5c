import { outcomeOf, rankAndPay } from './table.ts';

/** `picks` maps a game's id to `home` or `away`, so a tied game scores for nobody. */
export function pickemTable(entrants, played, money, answer) {
  const rows = entrants.map(({ userId, picks, guess }) => ({
    userId,
    score: played.filter((game) => picks.get(game.gameId) === outcomeOf(game)).length,
    distance: answer === undefined || guess === undefined ? Infinity : Math.abs(guess - answer),
  }));
  return rankAndPay(rows, money, ({ score, distance }) => [-score, distance]);
}

/** The last by kickoff, then by id. */
export const tiebreakerGame = (games) =>
  games.toSorted((a, b) => a.kickoff - b.kickoff || (a.gameId < b.gameId ? -1 : 1)).at(-1);
