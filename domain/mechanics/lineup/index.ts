import { z } from 'zod';
import { playsTwice } from '../../pools/games.ts';
import type { FieldErrors } from '../../problem.ts';
import { findTeam } from '../../sports/teams.ts';
import type { Mechanic } from '../mechanic.ts';
import { explainLineup } from './explain.ts';
import { RECEPTION_POINTS } from './points.ts';
import { lineupResultsInput } from './results.ts';
import { lineupSheetInput } from './sheet.ts';

export const lineup: Mechanic = {
  usesGames: true,
  joiningEnds: 'last-lock',
  offersRebuy: false,
  usesTiebreaker: false,
  scoringFields: { receptionPoints: z.literal(RECEPTION_POINTS).optional() },
  scoringDefaults: { receptionPoints: 0.5 },
  sheetInput: lineupSheetInput,
  resultsInput: lineupResultsInput,
  explain: explainLineup,
  rankKey: ({ score }) => [score],

  scheduleFaults(games): FieldErrors {
    const teams = games.flatMap(({ awayTeam, homeTeam }) => [awayTeam, homeTeam]);
    const stranger = teams.find((team) => !findTeam('nfl', team));
    const fault = stranger
      ? `"${stranger}" is not an NFL team, so it has no players`
      : playsTwice(games, 'nfl');
    return fault ? { games: fault } : {};
  },
};
