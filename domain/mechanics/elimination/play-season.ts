import { latest } from '../../pools/slots.ts';
import { POINT, type Tally } from '../../pools/standings.ts';
import { weekName } from '../../pools/weeks.ts';
import { waitFor, type Wait } from '../../pools/waits.ts';
import { whyCannotRebuy, rebuyClosesAt } from './rebuys.ts';
import {
  isSkipped,
  losesLifeIn,
  pickIn,
  survives,
  type Season,
  type SeasonEntrant,
} from './season.ts';
import { canPick, type Week } from './weeks.ts';

export interface SeasonOutcome extends Tally {
  /** A rebuy is not applied if a correction has left it with nothing to undo. */
  rebuyApplied: boolean;
  /** An entrant who rebought after a wipe-out ranks as out in it until they survive a week. */
  wipeOutWeek: number | null;
  /** The entrant lost a life in each of these weeks, and played on because they had another. */
  spareLivesLost: number[];
}

/** A week is complete once every pick has a result and nobody still in can make another. */
function isComplete(week: Week<unknown>, live: readonly SeasonEntrant[], at: Date | null) {
  if (week.options.size === 0) return isSkipped(week, at);
  const due = live.filter(({ excused }) => !excused.has(week.number));
  const picked = due.flatMap((entrant) => pickIn(entrant, week) ?? []);
  if (picked.some(({ result }) => result === null)) return false;
  const everyonePicked = due.length > 0 && picked.length === due.length;
  return everyonePicked || ![...week.options.values()].some((option) => canPick(option, at));
}

function playWeeks(entrants: readonly SeasonEntrant[], { weeks, rules, at }: Season) {
  const outcomes = new Map<SeasonEntrant, SeasonOutcome>(
    entrants.map((entrant) => [
      entrant,
      {
        score: 0,
        hits: 0,
        eliminatedWeek: null,
        rebuyApplied: false,
        wipeOutWeek: null,
        spareLivesLost: [],
      },
    ]),
  );
  const played = weeks.map((stored) => {
    const live = [...outcomes].filter(([, outcome]) => outcome.eliminatedWeek === null);
    const stillIn = live.map(([entrant]) => entrant);
    const week = { ...stored, complete: isComplete(stored, stillIn, at) };
    const fallen = new Set<SeasonEntrant>();
    for (const [entrant, { spareLivesLost }] of live) {
      if (!losesLifeIn(entrant, week, rules)) continue;
      if (spareLivesLost.length + 1 < rules.lives) spareLivesLost.push(week.number);
      else fallen.add(entrant);
    }
    const wipeOut = week.complete && fallen.size > 0 && fallen.size === live.length;

    for (const [entrant, outcome] of live) {
      const result = pickIn(entrant, week)?.result;
      const survived = result && survives(result, rules);
      if (survived) outcome.score += POINT;
      if (survived || entrant.excused.has(week.number)) outcome.wipeOutWeek = null;
      if (!fallen.has(entrant)) continue;
      if (entrant.rebuyWeek !== week.number) outcome.eliminatedWeek = week.number;
      else {
        const wipeOutWeek = wipeOut ? week.number : null;
        Object.assign(outcome, { score: 0, rebuyApplied: true, wipeOutWeek });
      }
    }
    const [, unproven] =
      live.find(([, outcome]) => outcome.wipeOutWeek && !outcome.eliminatedWeek) ?? [];
    return { ...week, wipeOut, unprovenSince: unproven?.wipeOutWeek ?? null };
  });
  return { outcomes, weeks: played };
}

type Eliminated = { entrant: SeasonEntrant; outIn: number };

function lastClosing(open: readonly Eliminated[], season: Season) {
  const times = open.map(({ entrant, outIn }) => rebuyClosesAt(entrant, outIn, season));
  return times.includes(null) ? null : latest(times);
}

/**
 * Works out the standings, and the week that ends play if one has, from picks and results alone. If
 * a week would have ended play but has not, `hold` says what it is waiting for.
 */
export function playSeason(entrants: readonly SeasonEntrant[], season: Season) {
  const { outcomes, weeks } = playWeeks(entrants, season);
  const asPlayed = { ...season, weeks };
  const outBy = (week: number) =>
    [...outcomes].flatMap(([entrant, { eliminatedWeek: outIn }]) =>
      outIn !== null && outIn <= week ? { entrant, outIn } : [],
    );

  let rebuys: Wait | undefined;
  let survival: Wait | undefined;
  for (const [index, { number, complete, wipeOut, unprovenSince }] of weeks.entries()) {
    if (!complete) break;
    const last = index === weeks.length - 1;
    survival = unprovenSince && !last ? waitFor('survival', weekName(unprovenSince)) : undefined;
    const out = outBy(number);
    if (!last && !wipeOut && entrants.length - out.length > 1) continue;

    const open = out.filter(({ entrant, outIn }) => !whyCannotRebuy(entrant, outIn, asPlayed));
    if (open.length > 0) {
      const need = wipeOut && !last ? 'wipe_out_rebuys' : 'rebuys';
      rebuys ??= waitFor(need, weekName(number), lastClosing(open, asPlayed));
    } else if (!survival) {
      // Later results cannot unseat someone who has already won.
      const decided = playWeeks(entrants, { ...season, weeks: weeks.slice(0, index + 1) });
      return { outcomes: decided.outcomes, weeks, finalWeek: number, hold: null };
    }
  }
  return { outcomes, weeks, finalWeek: null, hold: rebuys ?? survival ?? null };
}
