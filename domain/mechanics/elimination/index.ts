import { z } from 'zod';
import { playsTwice } from '../../pools/games.ts';
import type { Contender } from '../../pools/standings.ts';
import { weekNumber } from '../../pools/weeks.ts';
import type { FieldErrors } from '../../problem.ts';
import type { Mechanic } from '../mechanic.ts';
import { explainSurvivor } from './explain.ts';
import type { Run } from './play-season.ts';
import { survivorResultsInput } from './results.ts';
import { survivorSheetInput } from './sheet.ts';

export const elimination: Mechanic = {
  usesGames: true,
  joiningEnds: 'first-lock',
  offersRebuy: true,
  usesTiebreaker: false,
  scoringFields: { tieSurvives: z.boolean().optional() },
  scoringDefaults: { tieSurvives: false },
  sheetInput: survivorSheetInput,
  resultsInput: survivorResultsInput,
  explain: explainSurvivor,
  rankKey: ({ wipeOutWeek, eliminatedWeek }: Contender & Partial<Run>) => [
    wipeOutWeek ?? eliminatedWeek ?? Infinity,
  ],

  scheduleFaults(games, { practice }): FieldErrors {
    // Without games a week stays open until its first result, which allows late picks.
    if (games.length === 0 && !practice)
      return { games: 'A Survivor pool for real sats must have games' };
    const label = games.find(({ week }) => weekNumber(week) === null)?.week;
    const fault = label
      ? `Survivor games need numbered weeks, not "${label}"`
      : playsTwice(games, 'nfl');
    return fault ? { games: fault } : {};
  },
};
