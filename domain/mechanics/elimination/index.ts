import { z } from 'zod';
import { weekNumber } from '../../pools/weeks.ts';
import type { FieldErrors } from '../../problem.ts';
import type { Mechanic } from '../mechanic.ts';
import { survivorResultsInput } from './results.ts';
import { survivorSheetInput } from './sheet.ts';
import { keyOf } from './weeks.ts';

export const elimination: Mechanic = {
  usesGames: true,
  joiningEnds: 'first-lock',
  offersRebuy: true,
  usesTiebreaker: false,
  scoringFields: { tieSurvives: z.boolean().optional() },
  scoringDefaults: { tieSurvives: false },
  sheetInput: survivorSheetInput,
  resultsInput: survivorResultsInput,
  rankKey: ({ eliminatedWeek }) => [eliminatedWeek ?? Infinity],

  scheduleFaults(games, { practice }): FieldErrors {
    // Without games a week stays open until its first result, which allows late picks.
    if (games.length === 0 && !practice)
      return { games: 'A Survivor pool for real sats must have games' };
    const playing = new Set<string>();
    for (const { week, awayTeam, homeTeam } of games) {
      if (weekNumber(week) === null)
        return { games: `Survivor games need numbered weeks, not "${week}"` };
      for (const team of [awayTeam, homeTeam]) {
        const key = `${week} ${keyOf(team)}`;
        if (playing.has(key)) return { games: `${team} plays twice in ${week}` };
        playing.add(key);
      }
    }
    return {};
  },
};
