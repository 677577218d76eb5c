import { z } from 'zod';
import type { PoolType, ScoringRules } from '../../pool-types/pool-type.ts';
import { matchupName, readOutcome, type Game, type Outcome } from '../../pools/games.ts';
import { invalid } from '../../problem.ts';
import { blankable, label, wholeNumber } from '../../protocol/fields.ts';
import { MAX_PICKS, sheetInput, tiebreakerNumber, type PickView } from '../../protocol/sheets.ts';
import type { WinnerChoice } from './scoring.ts';

const winnerPickInput = z.object({
  gameId: label(100),
  pick: label(100).describe("A team's name or abbreviation, or home, away or draw"),
  confidence: blankable(wholeNumber(1, MAX_PICKS)).describe('Required in a confidence pool'),
  tiebreakerPick: blankable(tiebreakerNumber),
});

export const winnerSheetInput = sheetInput(winnerPickInput).extend({
  keepOrder: z
    .boolean()
    .optional()
    .describe("If confidence numbers clash, renumber the week's open games in the order asked for"),
});

export interface WinnerPickView extends PickView {
  gameId: string;
  outcome: Outcome;
  confidence: number | null;
}

export function readWinnerChoice(
  input: z.output<typeof winnerPickInput>,
  game: Game,
  type: PoolType,
  { confidence: ranked, againstSpread }: ScoringRules,
  field: string,
): WinnerChoice {
  const outcome = readOutcome(game, input.pick, type.league);
  if (!outcome) {
    throw invalid(`${field}.pick`, `"${input.pick}" does not play in ${matchupName(game)}`);
  }
  if (outcome === 'draw' && (!type.offersDraws || againstSpread)) {
    const where = againstSpread ? 'against the spread' : `in ${type.name}`;
    throw invalid(`${field}.pick`, `A draw cannot be picked ${where}`);
  }
  const confidence = ranked ? input.confidence : 1;
  if (!confidence)
    throw invalid(`${field}.confidence`, `${matchupName(game)} needs a confidence number`);
  return { pick: outcome, confidence };
}
