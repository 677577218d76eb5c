import { oneSheetMechanic } from '../one-sheet/mechanic.ts';
import { bracketResultsInput, bracketSheetInput } from './calls.ts';
import { bracketRules } from './rules.ts';

export const bracket = oneSheetMechanic(bracketRules, {
  sheetInput: bracketSheetInput,
  resultsInput: bracketResultsInput,
  endsWhen: () => 'when there is a champion',
});
