import { z } from 'zod';
import { POINT } from '../../pools/standings.ts';
import { playsTwice } from '../../pools/games.ts';
import type { FieldErrors } from '../../problem.ts';
import { findTeam } from '../../sports/teams.ts';
import { countOf } from '../../text.ts';
import type { Mechanic } from '../mechanic.ts';
import { RECEPTION_POINTS, STATISTIC_IDS, STATISTICS, worthOf } from './points.ts';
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
  rankKey: ({ score }) => [score],

  scheduleFaults(games): FieldErrors {
    const teams = games.flatMap(({ awayTeam, homeTeam }) => [awayTeam, homeTeam]);
    const stranger = teams.find((team) => !findTeam('nfl', team));
    const fault = stranger
      ? `"${stranger}" is not an NFL team, so it has no players`
      : playsTwice(games, 'nfl');
    return fault ? { games: fault } : {};
  },

  explain: (pool) => ({
    picks: [
      'Each week, pick a quarterback, two running backs, two receivers, a tight end, a kicker, and a FLEX, who is one more running back, receiver or tight end.',
      'There is no draft, and rivals may pick the same player.',
      'You can use each player once in the whole pool.',
      'A player locks with his game. If it is called off before it starts, you can replace him.',
    ],
    scoring: [
      ...STATISTIC_IDS.map(
        (id) => `Each ${STATISTICS[id][0]}: ${countOf(worthOf(id, pool) / POINT, 'point')}.`,
      ),
      'A void game scores nothing.',
    ],
    ending:
      'Play is over when every week has games, and each is void or has its statistics marked complete.',
  }),
};
