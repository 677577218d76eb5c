import { afterNextScore, squareFor, squareName } from '#domain/mechanics/squares/grid.ts';
import { PERIODS, settledPeriods } from '#domain/mechanics/squares/periods.ts';
import type { SquaresView } from '#domain/mechanics/squares/routes.ts';
import { findTeam } from '#domain/sports/teams.ts';
import { gamesInProgress } from '#web/features/live/in-progress.ts';
import type { PoolState } from '#web/live/hooks.ts';

export type Holder = SquaresView['squares'][number];

/** A holder goes by their own name, unless they have given the square another. */
export const holderName = ({ square, teamName, username }: Holder) =>
  teamName && teamName !== squareName(square) ? teamName : username;

export const SHORT_PERIODS = { q1: 'Q1', half: 'H', q3: 'Q3', final: 'F' };

/** Works out all that the grid shows, for the page, the television and the paper alike. */
export function readSquares(state: PoolState) {
  const board = state.board as SquaresView;
  const { homeDigits, awayDigits, periodScores, paid } = board;
  const digits = homeDigits && awayDigits && { homeDigits, awayDigits };
  const holders = new Map(board.squares.map((holder) => [holder.square, holder]));
  const settled = settledPeriods(periodScores);
  const periods = PERIODS.map((period) => {
    const score = settled.includes(period) ? periodScores[period.id] : undefined;
    return {
      ...period,
      score,
      square: paid[period.name] ?? (digits && score && squareFor(digits, score)),
    };
  });
  const [score] = gamesInProgress(state);
  const live = digits &&
    score && { score, square: squareFor(digits, score), next: afterNextScore(digits, score) };
  return { board, game: state.games[0], digits, holders, periods, live, myId: state.me?.userId };
}

export type Squares = ReturnType<typeof readSquares>;

export function whoHolds({ holders }: Squares, square: number) {
  const holder = holders.get(square);
  return holder ? holderName(holder) : 'Unsold';
}

export const shortTeam = (team: string) => findTeam('nfl', team)?.nickname ?? team;
