import { sum } from '#domain/collections.ts';
import type { Field, Sheet } from '#domain/mechanics/one-sheet/rules.ts';
import type { PlayoffTeam, Records, TeamValue } from '#domain/mechanics/team-wins/scoring.ts';
import { countOf, formatPoints } from '#domain/text.ts';
import { Stat } from '#web/ui/figures.tsx';
import { TeamName } from './TeamName.tsx';

export const byValue = (teams: PlayoffTeam[], sheet: Sheet<TeamValue> = {}) =>
  teams.map(({ team }) => team).toSorted((a, b) => (sheet[b]?.value ?? 0) - (sheet[a]?.value ?? 0));

export function ValueList({
  board,
  sheet,
}: {
  board: Field<PlayoffTeam, Records>;
  sheet?: Sheet<TeamValue>;
}) {
  const rows = byValue(board.teams, sheet).map((team) => ({
    team,
    value: sheet?.[team]?.value ?? 0,
    wins: board.results.teamWins[team]?.wins ?? 0,
  }));
  return (
    <>
      {sheet && (
        <dl>
          <Stat label="Points">{sum(rows.map(({ value, wins }) => value * wins))}</Stat>
        </dl>
      )}
      <ol className="gap-x-8 space-y-2.5 xl:columns-2">
        {rows.map(({ team, value, wins }) => (
          <li key={team} className="flex break-inside-avoid items-center gap-2">
            <TeamName team={team} league="nba">
              {countOf(wins, 'win')}
              {value > 0 && ` × ${value}`}
            </TeamName>
            {sheet && (
              <span className="shrink-0 font-bold">
                {value ? formatPoints(value * wins) : 'No pick'}
              </span>
            )}
          </li>
        ))}
      </ol>
    </>
  );
}
