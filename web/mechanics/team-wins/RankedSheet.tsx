import type { PlayoffTeam, Records, Valued } from '#domain/mechanics/team-wins/scoring.ts';
import { submitSheet } from '#web/features/picks/submit-sheet.ts';
import { SubmitBar } from '#web/features/picks/SubmitBar.tsx';
import { useDraft } from '#web/features/picks/use-draft.ts';
import { useTooLate } from '#web/features/picks/use-too-late.ts';
import { RankList } from '#web/ui/RankList.tsx';
import { useAction } from '#web/ui/toast.ts';
import type { SheetProps } from '../one-sheet/SheetCard.tsx';
import { TeamName } from './TeamName.tsx';
import { byValue } from './ValueList.tsx';

export function RankedSheet({
  state,
  board,
  saved,
  open,
}: SheetProps<PlayoffTeam, Valued, Records>) {
  const { busy, run } = useAction('Error', 'Failed to submit picks. Please try again.');
  const asSaved = byValue(board.teams, saved);
  const isSaved = (_key: string, teams: string[]) => teams.join() === asSaved.join();
  const draft = useDraft(`ranking ${state.me?.entryId}`, busy ? undefined : isSaved);
  const ranked = draft.get('order');
  const order = ranked?.every((team) => asSaved.includes(team)) ? ranked : asSaved;
  const picks = order.map((team, at) => ({ team, value: order.length - at }));
  useTooLate(!open && ranked ? ['your ranking'] : [], busy, draft.clear);
  if (!open) return null;

  async function submit() {
    await submitSheet(state.pool.id, { picks }, ['team', 'teams']);
    draft.clear();
  }

  return (
    <>
      <p className="text-sm text-muted">
        Each playoff win earns a team's number, so put the biggest winner first. Drag a row by its
        handle, or choose its number.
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
        onReorder={(teams) => draft.set('order', teams)}
      />
      <SubmitBar
        unsaved={picks.filter(({ team, value }) => saved[team]?.value !== value).length}
        summary={`${order.length} of ${order.length} saved`}
        busy={busy}
        onSubmit={() => run(submit)}
      />
    </>
  );
}
