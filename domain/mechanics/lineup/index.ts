import { z } from 'zod';
import { playsTwice } from '../../pools/games.ts';
import { WEEKLY_POINTS_OPTIONS } from '../../pools/options.ts';
import { POINT } from '../../pools/standings.ts';
import type { PoolView } from '../../protocol/pool-views.ts';
import { findTeam } from '../../sports/teams.ts';
import { countOf } from '../../text.ts';
import { defineMechanic, type Explanation } from '../mechanic.ts';
import { RECEPTION_POINTS, STATISTIC_IDS, STATISTICS, worthOf } from './points.ts';
import { lineupResultsInput } from './results.ts';
import { lineupSheetInput } from './sheet.ts';

const explain = (pool: PoolView): Explanation => ({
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
    'Play is over when every game is void or has its statistics complete. The pool waits for a week that has no games, until a later week has locked.',
});

export const lineup = defineMechanic({
  sheetInput: lineupSheetInput,
  explain,
  resultsInput: lineupResultsInput,
  options: [...WEEKLY_POINTS_OPTIONS, 'weekLock'],
  scoringFields: { receptionPoints: z.literal(RECEPTION_POINTS).optional() },
  scoringDefaults: { receptionPoints: 0.5 },
  whyGamesUnfit(games) {
    const teams = games.flatMap(({ awayTeam, homeTeam }) => [awayTeam, homeTeam]);
    const stranger = teams.find((team) => !findTeam('nfl', team));
    return stranger
      ? `"${stranger}" is not an NFL team, so it has no players`
      : playsTwice(games, 'nfl');
  },
});
