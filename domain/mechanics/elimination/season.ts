import type { ScoringRules } from '../../pool-types/pool-type.ts';
import type { RebuyTerms } from './rebuy-terms.ts';
import { canPick, hasLocked, type TeamResult, type Week, type WeekOption } from './weeks.ts';

export interface SeasonEntrant {
  /** Each week's number leads to the key of the team picked. */
  picks: { get(week: number): string | undefined };
  /** Their rebuy undoes an elimination in this week. */
  rebuyWeek: number | null;
  /** They can take back a refunded rebuy until this time, whatever the week. */
  rebuyHeldUntil: Date | null;
  /** These weeks locked while they were wrongly out, so they need no pick. */
  excused: ReadonlySet<number>;
}

type SeasonRules = RebuyTerms & { scoringRules: ScoringRules; lives: number };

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

export const pickIn = ({ picks }: SeasonEntrant, week: Week<unknown>) =>
  week.options.get(picks.get(week.number) ?? '');

/** A week that has no games, or only void ones, costs nobody a life. */
export function losesLifeIn(entrant: SeasonEntrant, week: Week<unknown>, rules: SeasonRules) {
  if (entrant.excused.has(week.number)) return false;
  const pick = pickIn(entrant, week);
  if (pick) return pick.result !== null && !survives(pick.result, rules);
  return week.complete && [...week.options.values()].some(({ result }) => result !== 'void');
}

/** Every entrant of a large pool asks this of the same few weeks. */
const openTeams = new WeakMap<
  Week<unknown>['options'],
  { at: Date | null; open: [string, WeekOption<unknown>][] }
>();

function openIn({ options }: Week<unknown>, at: Date | null) {
  const known = openTeams.get(options);
  if (known?.at === at) return known.open;
  const open = [...options].filter(([, option]) => canPick(option, at));
  openTeams.set(options, { at, open });
  return open;
}

/** Lists a week's open teams that the entrant had not played by the end of `afterWeek`. */
export function picksLeft(
  entrant: SeasonEntrant,
  week: Week<unknown>,
  afterWeek: number,
  at: Date | null,
) {
  const open = openIn(week, at);
  if (open.length === 0) return [];
  const spent = new Set<string | undefined>();
  for (let number = 1; number <= afterWeek; number++) spent.add(entrant.picks.get(number));
  return open.filter(([team]) => !spent.has(team)).map(([, option]) => option);
}

/** Lists the weeks after `outIn` in which the entrant can neither make a pick nor change one. */
export const closedWeeks = (entrant: SeasonEntrant, outIn: number, { weeks, at }: Season) =>
  weeks
    .filter((week) => {
      if (week.number <= outIn || week.options.size === 0) return false;
      const held = pickIn(entrant, week);
      if (held && hasLocked(held, at)) return true;
      // Nobody can have spent more teams than there have been weeks.
      return openIn(week, at).length <= outIn && picksLeft(entrant, week, outIn, at).length === 0;
    })
    .map(({ number }) => number);
