import { z } from 'zod';
import { weekName, weekNumber } from '../../pools/weeks.ts';
import { invalid } from '../../problem.ts';
import { label, week as weekField } from '../../protocol/fields.ts';
import { sheetInput, type PickView, type RefusedPick } from '../../protocol/sheets.ts';
import { canPick, hasLocked, nflTeamKey, type TeamResult, type Week } from './weeks.ts';

export const teamPickInput = z.object({
  week: weekField,
  pick: label(100).describe("A team's name or abbreviation"),
});

export const survivorSheetInput = sheetInput(teamPickInput);

export interface TeamPickView extends PickView {
  pickType: 'team';
  teamName: string;
  result: TeamResult | 'pending';
  lockDate: string | null;
  pickDeadline: string | null;
  locked: boolean;
  /** This is true only of a pick that lost. */
  eliminated: boolean;
}

export function findWeek<G>(weeks: readonly Week<G>[], name: string, field: string): Week<G> {
  const week = weeks.find(({ number }) => number === weekNumber(name));
  if (!week) throw invalid(field, `${name} is not one of this pool's weeks`);
  return week;
}

export function findOption<G>(week: Week<G>, team: string, field: string) {
  const option = week.options.get(nflTeamKey(team));
  if (!option) throw invalid(field, `"${team}" does not play in ${weekName(week.number)}`);
  return option;
}

/** Sorts a batch into what to write and what came too late. `held` is the saved team, by week. */
export function sortTeamBatch(
  picks: readonly z.output<typeof teamPickInput>[],
  held: ReadonlyMap<number, string>,
  weeks: readonly Week<unknown>[],
  at: Date | null,
) {
  const merged = new Map(held);
  const seen = new Set<number>();
  const changes: { week: number; pick: string; field: string }[] = [];
  const refused: RefusedPick[] = [];

  for (const [index, sent] of picks.entries()) {
    const field = `picks.${index}`;
    const week = findWeek(weeks, sent.week, `${field}.week`);
    if (seen.has(week.number))
      throw invalid(`${field}.week`, `Pick exactly one team for ${sent.week}`);
    seen.add(week.number);

    const option = findOption(week, sent.pick, `${field}.pick`);
    const current = week.options.get(nflTeamKey(held.get(week.number) ?? ''));
    if (option === current) continue;
    if (current && hasLocked(current, at)) {
      refused.push({ slot: current.slot, name: `Your ${sent.week} pick`, reason: 'locked' });
    } else if (!canPick(option, at)) {
      refused.push({
        slot: option.slot,
        name: `${option.team} in ${sent.week}`,
        reason: option.locksAt ? 'locked' : 'postponed',
      });
    } else {
      merged.set(week.number, option.team);
      changes.push({ week: week.number, pick: option.team, field: `${field}.pick` });
    }
  }

  for (const { week, pick, field } of changes) {
    const [usedIn] =
      [...merged].find(
        ([other, team]) => other !== week && nflTeamKey(team) === nflTeamKey(pick),
      ) ?? [];
    if (usedIn) throw invalid(field, `You have already used ${pick}, in ${weekName(usedIn)}`);
  }
  return { changes, refused };
}
