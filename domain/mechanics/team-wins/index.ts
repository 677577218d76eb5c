import { oneSheetMechanic } from '../one-sheet/mechanic.ts';
import { byFormat, type SheetRules } from '../one-sheet/rules.ts';
import { teamResultsInput, teamSheetInput } from './input.ts';
import { overUnder } from './over-under.ts';
import { ranked } from './ranked.ts';

export const teamWinsRules = byFormat<SheetRules>({ 'over-under': overUnder, ranked });

export const teamWins = oneSheetMechanic(teamWinsRules, {
  sheetInput: teamSheetInput,
  resultsInput: teamResultsInput,
  endsWhen: () => "when the teams' records are marked final",
});
