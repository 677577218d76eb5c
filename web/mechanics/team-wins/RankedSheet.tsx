import type { PlayoffTeam, Records, TeamValue } from '#domain/mechanics/team-wins/scoring.ts';
import { countOf } from '#domain/text.ts';
import { stateInWords } from '#web/features/picks/PickBadge.tsx';
import { SaveNotices } from '#web/features/picks/SaveNotices.tsx';
import { SubmitBar } from '#web/features/picks/SubmitBar.tsx';
import { listNames } from '#web/live/picks/sender.ts';
import { Button } from '#web/ui/Button.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { RankList } from '#web/ui/RankList.tsx';
import type { SheetProps } from '../one-sheet/SheetCard.tsx';
import { TeamName } from './TeamName.tsx';

const targetOf = (team: string) => ({ where: { key: team }, name: team });

export function RankedSheet({ board, saver }: SheetProps<PlayoffTeam, TeamValue, Records>) {
  const teams = board.teams.map(({ team }) => team);
  const valueOf = (team: string) => saver.chosenAt<TeamValue>(targetOf(team))?.value;
  const unvalued = teams.filter((team) => !valueOf(team));
  // Each team stands at the value that it will be scored on. Those with none fill the gaps.
  const spare = [...unvalued];
  const order = teams.flatMap(
    (_, at) => teams.find((team) => valueOf(team) === teams.length - at) ?? spare.shift() ?? [],
  );

  const save = (ranking: string[]) =>
    saver.choose(
      ranking.map((team, at) => {
        const value = ranking.length - at;
        return { ...targetOf(team), choice: { value }, sent: { team, value } };
      }),
    );

  return (
    <>
      <p className="text-sm text-muted">
        Each playoff win earns a team's number, so put the biggest winner first. Drag a row by its
        handle, or choose its number.
      </p>
      {unvalued.length > 0 && (
        <Notice tone="yellow">
          <p>
            {unvalued.length === teams.length
              ? 'This order is only a suggestion. You score nothing until you change it or save it.'
              : `No value is saved for ${listNames(unvalued.map(targetOf))}, which will score nothing.`}
          </p>
          <Button size="small" className="mt-2 text-ink" onClick={() => save(order)}>
            Save This Order
          </Button>
        </Notice>
      )}
      <RankList
        label="Your ranking"
        noun="Value"
        items={order.map((team, at) => ({
          id: team,
          name: team,
          number: order.length - at,
          content: (
            <TeamName team={team} league="nba">
              {valueOf(team) ? stateInWords(saver.stateOf(targetOf(team))) : 'Not saved'}
            </TeamName>
          ),
        }))}
        onReorder={save}
      />
      <SaveNotices saver={saver} />
      <SubmitBar
        saver={saver}
        summary={`${teams.length - unvalued.length} of ${teams.length} saved`}
        empty={false}
        success={['Picks Submitted!', `Saved for ${countOf(teams.length, 'team')}.`]}
        onSubmit={() => save(order)}
      />
    </>
  );
}
