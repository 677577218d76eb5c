import { keyOf } from '#domain/mechanics/elimination/weeks.ts';
import { weekName, weekNumber } from '#domain/pools/weeks.ts';
import { useDraft } from '#web/features/picks/use-draft.ts';
import { useTooLate } from '#web/features/picks/use-too-late.ts';
import type { TeamOption, useWeeks } from './weeks.ts';

export type Picking = ReturnType<typeof useWeeks> & {
  entryId: string;
  /** My saved teams, by week. */
  saved: ReadonlyMap<number, TeamOption>;
};

/** The teams that are chosen but not yet saved, in whichever weeks. */
export function useChoices({ entryId, weeks, saved, isLocked, isOpen }: Picking, saving: boolean) {
  const isSaved = (week: string, team: string) => saved.get(weekNumber(week) ?? 0)?.team === team;
  const draft = useDraft(`teams ${entryId}`, saving ? undefined : isSaved);
  const spent = new Set([...saved.values()].map(({ team }) => keyOf(team)));

  const changes = new Map<number, TeamOption>();
  const late = new Map<string, string>();
  for (const { number, options } of weeks) {
    const [week, held] = [weekName(number), saved.get(number)];
    const wanted = options.get(keyOf(draft.get(week) ?? ''));
    if (!wanted || spent.has(keyOf(wanted.team))) continue;
    if (isLocked(wanted) || (held && isLocked(held))) late.set(week, `${wanted.team} in ${week}`);
    else if (isOpen(wanted)) changes.set(number, wanted);
  }
  useTooLate([...late.values()], saving, () => draft.forget([...late.keys()]));

  return { draft, changes };
}
