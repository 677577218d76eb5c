import { latest } from '../../pools/slots.ts';
import { POINT, type Tally } from '../../pools/standings.ts';
import { weekName } from '../../pools/weeks.ts';
import { waitFor, type Wait } from '../../pools/waits.ts';
import { rebuyBar, rebuyClosesAt } from './rebuys.ts';
import { goesOutIn, isSkipped, pickIn, survives, type Runner, type Season } from './season.ts';
import { canPick, type Week } from './weeks.ts';

export interface Run extends Tally {
  /** A rebuy is not applied if a correction has left it with nothing to undo. */
  rebuyApplied: boolean;
  /** An entrant who rebought after a wipe-out ranks as out in it until they survive a week. */
  wipeOutWeek: number | null;
}

/** A week is complete once every pick has a result and nobody still in can make another. */
function isComplete(week: Week<unknown>, live: readonly Runner[], at: Date | null) {
  if (week.options.size === 0) return isSkipped(week, at);
  const due = live.filter(({ excused }) => !excused.has(week.number));
  const picked = due.flatMap((runner) => pickIn(runner, week) ?? []);
  if (picked.some(({ result }) => result === null)) return false;
  const everyonePicked = due.length > 0 && picked.length === due.length;
  return everyonePicked || ![...week.options.values()].some((option) => canPick(option, at));
}

function playWeeks(runners: readonly Runner[], { weeks, rules, at }: Season) {
  const runs = new Map<Runner, Run>(
    runners.map((runner) => [
      runner,
      { score: 0, hits: 0, eliminatedWeek: null, rebuyApplied: false, wipeOutWeek: null },
    ]),
  );
  const played = weeks.map((stored) => {
    const live = [...runs].filter(([, run]) => run.eliminatedWeek === null);
    const stillIn = live.map(([runner]) => runner);
    const week = { ...stored, complete: isComplete(stored, stillIn, at) };
    const fallen = new Set(stillIn.filter((runner) => goesOutIn(runner, week, rules)));
    const wipeOut = week.complete && fallen.size > 0 && fallen.size === live.length;

    for (const [runner, run] of live) {
      const result = pickIn(runner, week)?.result;
      const survived = result && survives(result, rules);
      if (survived) run.score += POINT;
      if (survived || runner.excused.has(week.number)) run.wipeOutWeek = null;
      if (!fallen.has(runner)) continue;
      if (runner.rebuyWeek !== week.number) run.eliminatedWeek = week.number;
      else {
        const wipeOutWeek = wipeOut ? week.number : null;
        Object.assign(run, { score: 0, rebuyApplied: true, wipeOutWeek });
      }
    }
    const [, unproven] = live.find(([, run]) => run.wipeOutWeek && !run.eliminatedWeek) ?? [];
    return { ...week, wipeOut, unprovenSince: unproven?.wipeOutWeek ?? null };
  });
  return { runs, weeks: played };
}

type Eliminated = { runner: Runner; outIn: number };

function lastClosing(open: readonly Eliminated[], season: Season) {
  const times = open.map(({ runner, outIn }) => rebuyClosesAt(runner, outIn, season));
  return times.includes(null) ? null : latest(times);
}

/**
 * Works out the standings, and the week that ends play if one has, from picks and results alone. If
 * a week would have ended play but has not, `hold` says what it is waiting for.
 */
export function playSeason(runners: readonly Runner[], season: Season) {
  const { runs, weeks } = playWeeks(runners, season);
  const asPlayed = { ...season, weeks };
  const outBy = (week: number) =>
    [...runs].flatMap(([runner, { eliminatedWeek: outIn }]) =>
      outIn !== null && outIn <= week ? { runner, outIn } : [],
    );

  let rebuys: Wait | undefined;
  let survival: Wait | undefined;
  for (const [index, { number, complete, wipeOut, unprovenSince }] of weeks.entries()) {
    if (!complete) break;
    const last = index === weeks.length - 1;
    survival = unprovenSince && !last ? waitFor('survival', weekName(unprovenSince)) : undefined;
    const out = outBy(number);
    if (!last && !wipeOut && runners.length - out.length > 1) continue;

    const open = out.filter(({ runner, outIn }) => !rebuyBar(runner, outIn, asPlayed));
    if (open.length > 0) {
      const need = wipeOut && !last ? 'wipe_out_rebuys' : 'rebuys';
      rebuys ??= waitFor(need, weekName(number), lastClosing(open, asPlayed));
    } else if (!survival) {
      // Later results cannot unseat someone who has already won.
      const decided = playWeeks(runners, { ...season, weeks: weeks.slice(0, index + 1) });
      return { runs: decided.runs, weeks, finalWeek: number, hold: null };
    }
  }
  return { runs, weeks, finalWeek: null, hold: rebuys ?? survival ?? null };
}
