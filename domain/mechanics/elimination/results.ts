import { z } from 'zod';
import { gameResultsInput } from '../../pools/game-results.ts';
import { matchupName, type Game } from '../../pools/games.ts';
import { invalid } from '../../problem.ts';
import { label, week as weekField } from '../../protocol/fields.ts';
import { findOption, findWeek } from './sheet.ts';
import { TEAM_RESULTS, type TeamResult, type Week } from './weeks.ts';

export const survivorResultsInput = gameResultsInput.extend({
  week: weekField.optional(),
  results: z
    .record(label(100), z.enum([...TEAM_RESULTS, 'postponed', 'pending']))
    .default({})
    .describe('By team, for `week`'),
});

/** Results by team become results by game, unless the week has no games. */
export function readTeamResults<G extends Game>(
  input: z.output<typeof survivorResultsInput>,
  weeks: readonly Week<G>[],
) {
  const gameResults: Record<string, string> = {};
  const byTeam = new Map<string, TeamResult | null>();
  const entries = Object.entries(input.results);
  if (entries.length === 0) return { gameResults, byTeam };
  if (!input.week) throw invalid('week', 'Week is required');

  const week = findWeek(weeks, input.week, 'week');
  for (const [name, result] of entries) {
    const field = `results.${name}`;
    const { team, game, side } = findOption(week, name, field);
    if (!game || !side) {
      byTeam.set(team, TEAM_RESULTS.find((known) => known === result) ?? null);
      continue;
    }
    const [own, other] =
      side === 'home' ? [game.homeTeam, game.awayTeam] : [game.awayTeam, game.homeTeam];
    const word = result === 'win' ? own : result === 'loss' ? other : result;
    if ((gameResults[game.id] ??= word) !== word)
      throw invalid(field, `The results for ${matchupName(game)} disagree`);
  }
  return { gameResults, byTeam, week: week.number };
}
