import { openAny } from './mechanics.ts';
import { upcomingGames } from './pools.ts';

/** Gives a score that this square wins. Each period's is higher than any before it could be. */
export const scoreFor = ({ homeDigits, awayDigits }, square, period = 0) => ({
  homeScore: 10 * period + homeDigits[Math.floor(square / 10)],
  awayScore: 10 * period + awayDigits[square % 10],
});

const PERIOD_IDS = ['q1', 'half', 'q3', 'final'];

/** `winners` names a square for some of the periods, as in `{ half: 37 }`. */
const periodsWonBy = (board, winners) => ({
  periodScores: Object.fromEntries(
    Object.entries(winners).map(([id, square]) => [
      id,
      scoreFor(board, square, PERIOD_IDS.indexOf(id)),
    ]),
  ),
});

export const allPeriodsWonBy = (board, square) =>
  periodsWonBy(board, Object.fromEntries(PERIOD_IDS.map((id) => [id, square])));

/** A squares pool at 1,000 sats a square, whose three players hold the squares that are listed for each. */
export async function openSquares(site, held = [[0], [37], [99]], form = {}) {
  const opened = await openAny(site, {
    poolType: 'squares',
    games: upcomingGames(site.clock, 1),
    entrants: held.length,
    joins: false,
    ...form,
  });
  const { path, players, creator, results, games } = opened;
  for (const [at, squares] of held.entries())
    if (squares.length > 0) await players[at].post(`${path}/entries`, { squares });
  const paidUp = await Promise.all(players.map((player) => player.balance()));
  const board = () => creator.get(`${path}/squares`);
  return {
    ...opened,
    board,
    kickOff: () => site.goTo(games[0].gameTime),
    score: async (winners) => (await results(periodsWonBy(await board(), winners))).pool,
    gains: () =>
      Promise.all(players.map(async (player, at) => (await player.balance()) - paidUp[at])),
  };
}
