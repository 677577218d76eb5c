import type { Score } from '../../fixtures/fixture.ts';
import { sidesInOrder, type Matchup } from '../../pools/games.ts';
import type { Digits } from './draw.ts';

export const rowOf = (square: number) => Math.floor(square / 10);
const columnOf = (square: number) => square % 10;

export const squareFor = ({ homeDigits, awayDigits }: Digits, { homeScore, awayScore }: Score) =>
  10 * homeDigits.indexOf(homeScore % 10) + awayDigits.indexOf(awayScore % 10);

/** An entry is called after its square until its owner names it. */
export const squareName = (square: number) => `Square ${square}`;

/** Words a square's two digits, as in `Eagles 7, Chiefs 0`. */
export function digitsInWords(game: Matchup, { homeDigits, awayDigits }: Digits, square: number) {
  const digits = { home: homeDigits[rowOf(square)], away: awayDigits[columnOf(square)] };
  return sidesInOrder(game)
    .map((side) => `${game[`${side}Team`]} ${digits[side]}`)
    .join(', ');
}

const PLAYS = [
  { play: 'Touchdown', points: 7 },
  { play: 'Field goal', points: 3 },
];

/** Lists the square that each side's next score would bring in. A touchdown counts with its kick. */
export const afterNextScore = (digits: Digits, score: Score) =>
  (['away', 'home'] as const).flatMap((side) =>
    PLAYS.map(({ play, points }) => ({
      side,
      play,
      square: squareFor(digits, { ...score, [`${side}Score`]: score[`${side}Score`] + points }),
    })),
  );
