import { z } from 'zod';
import type { PoolType } from '../../pool-types/pool-type.ts';
import { matchupName, readOutcome, type Game, type Outcome } from '../../pools/games.ts';
import { invalid } from '../../problem.ts';
import { blankable, label } from '../../protocol/fields.ts';
import { sheetInput, tiebreakerNumber, type PickView } from '../../protocol/sheets.ts';
import type { WinnerChoice } from './scoring.ts';

const winnerPickInput = z.object({
  gameId: label(100),
  pick: label(100).describe("A team's name or abbreviation, or home, away or draw"),
  tiebreakerPick: blankable(tiebreakerNumber),
});

export const winnerSheetInput = sheetInput(winnerPickInput);

export interface WinnerPickView extends PickView {
  gameId: string;
  outcome: Outcome;
}

export function readWinnerChoice(
  input: z.output<typeof winnerPickInput>,
  game: Game,
  type: PoolType,
  field: string,
): WinnerChoice {
  const outcome = readOutcome(game, input.pick, type.league);
  if (!outcome) {
    throw invalid(`${field}.pick`, `"${input.pick}" does not play in ${matchupName(game)}`);
  }
  if (outcome === 'draw' && !type.offersDraws) {
    throw invalid(`${field}.pick`, `A draw cannot be picked in ${type.name}`);
  }
  return { pick: outcome };
}
