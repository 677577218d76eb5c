import type { ScoringRules } from '../../pool-types/pool-type.ts';
import type { RebuyTerms } from './rebuy-terms.ts';
import { canPick, hasLocked, type TeamResult, type Week } from './weeks.ts';

/** An entrant, as far as playing out the season needs to know them. */
export interface Runner {
  /** The key of the team picked, by week. */
  picks: ReadonlyMap<number, string>;
  /** The week of the elimination that their rebuy undoes. */
  rebuyWeek: number | null;
  /** Until when they can take back a refunded rebuy, whatever the week. */
  rebuyHeldUntil: Date | null;
  /** Weeks that locked while they were wrongly out. */
  excused: ReadonlySet<number>;
}

type SeasonRules = RebuyTerms & { scoringRules: ScoringRules };

export interface Season {
  weeks: readonly Week<unknown>[];
  rules: SeasonRules;
  /** Everything that locks up to this moment has locked. */
  at: Date | null;
}

export const survives = (result: TeamResult, { scoringRules }: SeasonRules) =>
  result === 'win' || result === 'void' || (result === 'tie' && scoringRules.tieSurvives === true);

export const isSkipped = ({ skipsAt = null }: Week<unknown>, at: Date | null) =>
  hasLocked({ locksAt: skipsAt }, at);

export const pickIn = ({ picks }: Runner, week: Week<unknown>) =>
  week.options.get(picks.get(week.number) ?? '');

/** Whether a week puts the runner out. One whose games are all void, or that has none, cannot. */
export function fallsIn(runner: Runner, week: Week<unknown>, rules: SeasonRules) {
  if (runner.excused.has(week.number)) return false;
  const pick = pickIn(runner, week);
  if (pick) return pick.result !== null && !survives(pick.result, rules);
  return week.complete && [...week.options.values()].some(({ result }) => result !== 'void');
}

/** A week's open teams that the runner had not played by the end of `afterWeek`. */
export function picksLeft(runner: Runner, week: Week<unknown>, afterWeek: number, at: Date | null) {
  const spent = new Set(
    [...runner.picks].flatMap(([number, team]) => (number <= afterWeek ? team : [])),
  );
  return [...week.options].flatMap(([team, option]) =>
    !spent.has(team) && canPick(option, at) ? option : [],
  );
}

/** The weeks after `outIn` in which the runner could no longer make a pick, or change theirs. */
export const closedWeeks = (runner: Runner, outIn: number, { weeks, at }: Season) =>
  weeks.flatMap((week) => {
    if (week.number <= outIn || week.options.size === 0) return [];
    const held = pickIn(runner, week);
    return (held && hasLocked(held, at)) || picksLeft(runner, week, outIn, at).length === 0
      ? week.number
      : [];
  });
