import type { ScoringRules } from '../../pool-types/pool-type.ts';
import type { Game } from '../../pools/games.ts';
import { freeNumbers } from './confidence.ts';
import type { WinnerChoice } from './scoring.ts';

/** Takes the favorite where there is a line, else the home team, at the lowest free number. */
export function autoPickWinner(
  { spread }: Pick<Game, 'spread'>,
  heldInWeek: readonly WinnerChoice[],
  gamesInWeek: number,
  { confidence: ranked }: ScoringRules,
): WinnerChoice {
  const taken = heldInWeek.map(({ confidence }) => confidence);
  return {
    pick: spread !== null && spread > 0 ? 'away' : 'home',
    confidence: (ranked && freeNumbers(gamesInWeek, taken).at(-1)) || 1,
  };
}
