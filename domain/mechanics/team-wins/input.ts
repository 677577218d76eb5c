import { z } from 'zod';
import { invalid } from '../../problem.ts';
import { blankable, label, wholeNumber } from '../../protocol/fields.ts';
import { parse } from '../../protocol/parse.ts';
import { sheetInput } from '../../protocol/sheets.ts';
import { findTeam, type League } from '../../sports/teams.ts';
import type { Sheet } from '../one-sheet/rules.ts';
import { MLB_GAMES, PLAYOFF_TEAMS, SIDES, type PlayoffTeam } from './scoring.ts';

export const teamName = label(100);

const pickInput = z.object({
  team: teamName,
  side: blankable(z.enum(SIDES)).describe('MLB Season. Null clears the pick'),
  bestBet: z.boolean().default(false).describe('MLB Season'),
  line: z.number().optional().describe('MLB Season. If sent, it must be the line that stands'),
  value: blankable(wholeNumber(1, PLAYOFF_TEAMS)).describe('NBA Points. Null clears the pick'),
});

export const teamSheetInput = sheetInput(pickInput);

const games = wholeNumber(0, MLB_GAMES + 1);

export const teamResultsInput = z.object({
  teamWins: z
    .record(teamName, z.object({ wins: games, losses: blankable(games) }).nullable())
    .default({})
    .describe('By team, its record so far. Null takes it back'),
  final: z.boolean().optional().describe('Whether the season is over'),
});

/** Finds the full name of one of the pool's teams, from any spelling of it. */
export function nameIn(teams: readonly PlayoffTeam[], league: League, sent: string, field: string) {
  const name = findTeam(league, sent)?.name;
  if (name && teams.some(({ team }) => team === name)) return name;
  throw invalid(field, `"${sent}" is not one of this pool's teams`);
}

export function leagueTeams<Team extends PlayoffTeam>(
  league: League,
  sent: Team[],
  wanted: number,
) {
  const seen = new Set<string>();
  const teams = sent.map((given) => {
    const team = findTeam(league, given.team)?.name;
    if (!team)
      throw invalid('setup.teams', `"${given.team}" is not an ${league.toUpperCase()} team`);
    if (seen.has(team)) throw invalid('setup.teams', `${team} is in the field twice`);
    seen.add(team);
    return { ...given, team };
  });
  if (teams.length === wanted) return teams;
  throw invalid('setup.teams', `The field needs ${wanted} teams, and has ${teams.length}`);
}

/** Lays a request's picks over those saved. A pick that reads as null is cleared. */
export function mergePicks<Choice>(
  body: unknown,
  held: Sheet<Choice>,
  teams: readonly PlayoffTeam[],
  league: League,
  read: (pick: z.output<typeof pickInput>, field: string, team: string) => Choice | null,
) {
  const { picks } = parse(teamSheetInput, body);
  const sheet = { ...held };
  const seen = new Set<string>();
  for (const [index, pick] of picks.entries()) {
    const field = `picks.${index}`;
    const team = nameIn(teams, league, pick.team, `${field}.team`);
    if (seen.has(team)) throw invalid(`${field}.team`, `${team} is picked twice`);
    seen.add(team);
    const choice = read(pick, field, team);
    if (choice) sheet[team] = choice;
    else delete sheet[team];
  }
  return { sheet, sent: picks.length };
}

export const picksOn = <Choice>(teams: readonly PlayoffTeam[], sheet: Sheet<Choice>) =>
  Object.fromEntries(
    Object.entries(sheet).filter(([name]) => teams.some(({ team }) => team === name)),
  );

export function required<Value>(value: Value | undefined, field: string, message: string): Value {
  if (value === undefined) throw invalid(field, message);
  return value;
}
