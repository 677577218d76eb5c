import { useState } from 'react';
import type { Field, Sheet } from '#domain/mechanics/one-sheet/rules.ts';
import type { PlayoffTeam, Records, Valued } from '#domain/mechanics/team-wins/scoring.ts';
import { countOf } from '#domain/text.ts';
import { submitSheet } from '#web/features/picks/submit-sheet.ts';
import { SubmitBar } from '#web/features/picks/SubmitBar.tsx';
import { formatPoints } from '#web/features/standings/StandingList.tsx';
import { RankList } from '#web/ui/RankList.tsx';
import { useAction } from '#web/ui/toast.ts';
import type { SheetProps } from '../one-sheet/SheetCard.tsx';
import { TeamName } from './TeamName.tsx';

const byValue = (teams: PlayoffTeam[], sheet: Sheet<Valued> = {}) =>
  teams.map(({ team }) => team).toSorted((a, b) => (sheet[b]?.value ?? 0) - (sheet[a]?.value ?? 0));

export function RankedSheet({ state, board, saved }: SheetProps<PlayoffTeam, Valued, Records>) {
  const [draft, setDraft] = useState<string[]>();
  const { busy, run } = useAction('Error', 'Failed to submit picks. Please try again.');
  const asSaved = byValue(board.teams, saved);
  const order = draft?.every((team) => asSaved.includes(team)) ? draft : asSaved;
  const picks = order.map((team, at) => ({ team, value: order.length - at }));

  async function submit() {
    await submitSheet(state.pool.id, { picks }, ['team', 'teams']);
    setDraft((held) => (held === draft ? undefined : held));
  }

  return (
    <>
      <p className="text-sm text-muted">
        Put the team that will win the most games first. Drag a row, or choose its number.
      </p>
      <RankList
        label="Your ranking"
        noun="Value"
        items={picks.map(({ team, value }) => ({
          id: team,
          name: team,
          number: value,
          content: <TeamName team={team} league="nba" />,
        }))}
        onReorder={setDraft}
      />
      <SubmitBar
        unsaved={picks.filter(({ team, value }) => saved[team]?.value !== value).length}
        summary={`All ${order.length} saved`}
        busy={busy}
        onSubmit={() => run(submit)}
      />
    </>
  );
}

export function ValueList({
  board,
  sheet,
}: {
  board: Field<PlayoffTeam, Records>;
  sheet?: Sheet<Valued>;
}) {
  return (
    <ol className="space-y-2.5">
      {byValue(board.teams, sheet).map((team) => {
        const [value, wins] = [sheet?.[team]?.value, board.results.teamWins[team]?.wins ?? 0];
        return (
          <li key={team} className="flex items-center gap-2">
            <TeamName team={team} league="nba">
              {countOf(wins, 'win')}
              {value && ` × ${value}`}
            </TeamName>
            {sheet && (
              <span className="shrink-0 font-bold">
                {value ? formatPoints(value * wins) : 'No pick'}
              </span>
            )}
          </li>
        );
      })}
    </ol>
  );
}
