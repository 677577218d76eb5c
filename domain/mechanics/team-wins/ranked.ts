import { z } from 'zod';
import { groupBy } from '../../collections.ts';
import { invalid } from '../../problem.ts';
import { countOf } from '../../text.ts';
import type { SheetRules } from '../one-sheet/rules.ts';
import { readTeamList } from './files.ts';
import { leagueTeams, mergePicks, picksOn, required, teamName } from './input.ts';
import { NO_RECORDS, readRecordsOf } from './records.ts';
import {
  judgeValues,
  PLAYOFF_TEAMS,
  WINS_TO_TITLE,
  type PlayoffTeam,
  type Records,
  type TeamValue,
} from './scoring.ts';

const SERIES_WINS = 4;

/** This many teams go out in each round, each with four wins a series and up to three more. */
const OUT_BY_ROUND = [8, 4, 2, 1];

function checkFinal({ teamWins }: Records) {
  const wins = Object.values(teamWins).map((record) => record.wins);
  if (wins.filter((count) => count === WINS_TO_TITLE).length !== 1)
    throw invalid(
      'final',
      `The playoffs are final when exactly one team has ${WINS_TO_TITLE} wins`,
    );
  for (const [seriesWon, wanted] of OUT_BY_ROUND.entries()) {
    const found = wins.filter((count) => Math.floor(count / SERIES_WINS) === seriesWon).length;
    const range = `${seriesWon * SERIES_WINS} to ${(seriesWon + 1) * SERIES_WINS - 1} wins`;
    if (found !== wanted)
      throw invalid(
        'final',
        `The playoffs end with ${countOf(wanted, 'team')} on ${range}, and these records have ${found}`,
      );
  }
}

export const ranked: SheetRules<PlayoffTeam, TeamValue, Records> = {
  noun: 'The ranking',
  listed: 'teams',
  picksWanted: () => PLAYOFF_TEAMS,
  lastsDays: 65,
  noResults: NO_RECORDS,
  teamInput: z.object({ team: teamName }),
  readTeams: (sent) => leagueTeams('nba', sent, PLAYOFF_TEAMS),
  readTeamFile: readTeamList,
  recordsOf: 'nba',
  describeTeam: ({ team }) => team,
  judge: judgeValues,
  isOver: ({ results }) => results.final,

  readSheet(body, held, teams) {
    const merged = mergePicks(body, held, teams, 'nba', (pick, field, team) => {
      const value = required(pick.value, `${field}.value`, `Give ${team} a number of points`);
      return value === null ? null : { value };
    });
    const byValue = groupBy(Object.entries(merged.sheet), ([, pick]) => pick.value);
    for (const [value, sharing] of byValue) {
      const names = sharing.map(([team]) => team).join(' and ');
      if (sharing.length > 1) throw invalid('picks', `The value ${value} is given to ${names}`);
    }
    return merged;
  },

  carryOver: (_from, to) => (values) => picksOn(to, values),

  readResults(body, field) {
    const read = readRecordsOf(
      body,
      field,
      'nba',
      ({ wins }) => wins > WINS_TO_TITLE && `cannot win more than ${WINS_TO_TITLE} playoff games`,
    );
    if (read.results.final) checkFinal(read.results);
    return read;
  },

  explanation: {
    picks: [`Give the ${PLAYOFF_TEAMS} playoff teams the values ${PLAYOFF_TEAMS} to 1, each once.`],
    scoring: [
      'Each playoff game that a team wins earns you its value. Play-in games do not count.',
    ],
    ending: 'Play is over when the playoffs are marked final.',
  },
};
