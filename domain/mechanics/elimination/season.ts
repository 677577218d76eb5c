import { POINT, type Tally } from '../../pools/standings.ts';
import type { ScoringRules } from '../mechanic.ts';
import { canPick, hasLocked, type TeamResult, type Week } from './weeks.ts';

/** An entrant, as far as playing out the season needs to know them. */
export interface Runner {
  /** The key of the team picked, by week. */
  picks: ReadonlyMap<number, string>;
  /** The week of the elimination that their rebuy undoes. */
  rebuyWeek: number | null;
  /** Weeks that locked while they were wrongly out. */
  excused: ReadonlySet<number>;
}

interface SeasonRules {
  rebuyEnabled: boolean;
  rebuyDeadlineWeek: number;
  scoringRules: ScoringRules;
}

export interface Season {
  weeks: readonly Week<unknown>[];
  rules: SeasonRules;
  /** Everything that locks up to this moment has locked. */
  at: Date | null;
}

/** How one runner's season went. */
export interface Run extends Tally {
  /** False for a rebuy that a correction has left with nothing to undo. */
  rebuyApplied: boolean;
}

export const survives = (result: TeamResult, { scoringRules }: SeasonRules) =>
  result === 'win' || result === 'void' || (result === 'tie' && scoringRules.tieSurvives === true);

/** Whether a week offers a team that the runner had not played by the end of `afterWeek`. */
function hasPickLeft(runner: Runner, week: Week<unknown>, afterWeek: number, at: Date | null) {
  const spent = new Set(
    [...runner.picks].flatMap(([number, team]) => (number <= afterWeek ? team : [])),
  );
  return (
    week.options.size === 0 ||
    [...week.options].some(([team, option]) => !spent.has(team) && canPick(option, at))
  );
}

/** The weeks after `outIn` in which the runner could no longer make a pick, or change theirs. */
export const closedWeeks = (runner: Runner, outIn: number, { weeks, at }: Season) =>
  weeks.flatMap((week) => {
    if (week.number <= outIn) return [];
    const held = week.options.get(runner.picks.get(week.number) ?? '');
    return (held && hasLocked(held, at)) || !hasPickLeft(runner, week, outIn, at)
      ? week.number
      : [];
  });

/** Why someone who is out cannot buy back in, or undefined if they can. */
export function rebuyBar(runner: Runner, outIn: number, { weeks, rules, at }: Season) {
  if (!rules.rebuyEnabled) return 'This pool has no rebuy';
  if (runner.rebuyWeek !== null) return 'You have already used your rebuy';
  if (outIn > rules.rebuyDeadlineWeek) return `Rebuys ended with Week ${rules.rebuyDeadlineWeek}`;
  const next = weeks.find(({ number }) => number === outIn + 1);
  if (!next) return 'There is no rebuy after the last week';
  if (next.complete || !hasPickLeft(runner, next, outIn, at))
    return `It is too late to pick in Week ${next.number}`;
  return undefined;
}

/** Every pick has a result, and nobody who is still in can make another. */
function isComplete(week: Week<unknown>, live: readonly Runner[], at: Date | null) {
  const due = live.filter(({ excused }) => !excused.has(week.number));
  const picked = due.flatMap(({ picks }) => week.options.get(picks.get(week.number) ?? '') ?? []);
  if (week.options.size === 0 || picked.some(({ result }) => result === null)) return false;
  const everyonePicked = due.length > 0 && picked.length === due.length;
  return everyonePicked || ![...week.options.values()].some((option) => canPick(option, at));
}

function playWeeks(runners: readonly Runner[], { weeks, rules, at }: Season) {
  const runs = new Map<Runner, Run>(
    runners.map((runner) => [
      runner,
      { score: 0, hits: 0, eliminatedWeek: null, rebuyApplied: false },
    ]),
  );
  const played = weeks.map((week) => {
    const live = [...runs].filter(([, run]) => run.eliminatedWeek === null);
    const complete = isComplete(
      week,
      live.map(([runner]) => runner),
      at,
    );
    const calledOff = [...week.options.values()].every(({ result }) => result === 'void');

    for (const [runner, run] of live) {
      const option = week.options.get(runner.picks.get(week.number) ?? '');
      const result = option?.result;
      if (result && survives(result, rules)) run.score += POINT;
      const fell = result ? !survives(result, rules) : !option && complete && !calledOff;
      if (!fell || runner.excused.has(week.number)) continue;
      if (runner.rebuyWeek === week.number) Object.assign(run, { score: 0, rebuyApplied: true });
      else run.eliminatedWeek = week.number;
    }
    return { ...week, complete };
  });
  return { runs, weeks: played };
}

/** The standings, and the week that ends play if one has. A pure function of picks and results. */
export function playSeason(runners: readonly Runner[], season: Season) {
  const { runs, weeks } = playWeeks(runners, season);
  const outBy = (week: number) =>
    [...runs].flatMap(([runner, { eliminatedWeek: outIn }]) =>
      outIn !== null && outIn <= week ? { runner, outIn } : [],
    );

  for (const [index, { number, complete }] of weeks.entries()) {
    if (!complete) break;
    const out = outBy(number);
    const rebuyOpen = () =>
      out.some(({ runner, outIn }) => !rebuyBar(runner, outIn, { ...season, weeks }));
    if (index === weeks.length - 1 || (runners.length - out.length <= 1 && !rebuyOpen())) {
      // Later results cannot unseat someone who has already won.
      const decided = playWeeks(runners, { ...season, weeks: weeks.slice(0, index + 1) });
      return { runs: decided.runs, weeks, finalWeek: number };
    }
  }
  return { runs, weeks, finalWeek: null };
}
