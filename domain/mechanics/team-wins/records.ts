import { invalid } from '../../problem.ts';
import { parse } from '../../protocol/parse.ts';
import type { League } from '../../sports/teams.ts';
import type { Field, ResultNote } from '../one-sheet/rules.ts';
import { nameIn, teamResultsInput } from './input.ts';
import { recordInWords, type PlayoffTeam, type Records, type TeamRecord } from './scoring.ts';

export const NO_RECORDS: Records = { teamWins: {}, final: false };

/** A record that only grows is the season going on. Any other change is a correction. */
const corrects = (old: TeamRecord, next: TeamRecord | undefined) =>
  !next || next.wins < old.wins || (next.losses ?? Infinity) < (old.losses ?? 0);

export function readRecordsOf(
  body: unknown,
  { teams, results: held }: Field<PlayoffTeam, Records>,
  league: League,
  whyImpossible: (record: TeamRecord) => string | false,
) {
  const input = parse(teamResultsInput, body);
  const teamWins = { ...held.teamWins };
  const seen = new Set<string>();
  for (const [name, sent] of Object.entries(input.teamWins)) {
    const field = `teamWins.${name}`;
    const team = nameIn(teams, league, name, field);
    if (seen.has(team)) throw invalid(field, `${team} is given twice`);
    seen.add(team);
    const record = sent && { wins: sent.wins, losses: sent.losses ?? null };
    const fault = record && whyImpossible(record);
    if (fault) throw invalid(field, `${team} ${fault}`);
    if (record) teamWins[team] = record;
    else delete teamWins[team];
  }

  const final = input.final ?? held.final;
  const missing = teams.find(({ team }) => !teamWins[team]);
  if (final && missing)
    throw invalid('final', `The season cannot be final: ${missing.team} has no record`);

  const notes = teams.flatMap(({ team }): ResultNote | [] => {
    const [old, next] = [held.teamWins[team], teamWins[team]];
    if (recordInWords(old) === recordInWords(next)) return [];
    const correction = old !== undefined && (held.final || corrects(old, next));
    const was = correction ? `, corrected from ${recordInWords(old)}` : '';
    return { subject: team, correction, message: `${team}: ${recordInWords(next)}${was}` };
  });
  if (final !== held.final)
    notes.push({
      subject: 'final',
      correction: !final,
      message: `The season is ${final ? '' : 'no longer '}final`,
    });
  return { results: { teamWins, final }, notes };
}
