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
  if (due.some((entrant) => pickIn(entrant, week)?.result === null)) return false;
  const everyonePicked = due.length > 0 && due.every((entrant) => pickIn(entrant, week));
  return everyonePicked || ![...week.options.values()].some((option) => canPick(option, at));
}

type Standing = { entrant: SeasonEntrant; outcome: SeasonOutcome };

const NO_WEEKS: number[] = [];

const ENTRANTS_A_STEP = 2000;

function* playWeek(stored: Week<unknown>, live: Standing[], { rules, at }: Season) {
  const week = {
    ...stored,
    complete: isComplete(
      stored,
      live.map(({ entrant }) => entrant),
      at,
    ),
  };
  const fallen: Standing[] = [];
  for (const [index, standing] of live.entries()) {
    if (index % ENTRANTS_A_STEP === 0) yield;
    const { entrant, outcome } = standing;
    const result = pickIn(entrant, week)?.result;
    const survived = result && survives(result, rules);
    if (survived) outcome.score += POINT;
    if (survived || entrant.excused.has(week.number)) outcome.wipeOutWeek = null;
    if (!losesLifeIn(entrant, week, rules)) continue;
    if (outcome.spareLivesLost.length + 1 >= rules.lives) fallen.push(standing);
    else outcome.spareLivesLost = [...outcome.spareLivesLost, week.number];
  }
  const wipeOut = week.complete && fallen.length > 0 && fallen.length === live.length;
  for (const { entrant, outcome } of fallen) {
    if (entrant.rebuyWeek !== week.number) outcome.eliminatedWeek = week.number;
    else
      Object.assign(outcome, {
        score: 0,
        rebuyApplied: true,
        wipeOutWeek: wipeOut ? week.number : null,
      });
  }
  const stillIn = live.filter(({ outcome }) => outcome.eliminatedWeek === null);
  const unprovenSince =
    stillIn.find(({ outcome }) => outcome.wipeOutWeek)?.outcome.wipeOutWeek ?? null;
  return { week: { ...week, wipeOut, unprovenSince, left: stillIn.length }, stillIn };
}

function* playWeeks(entrants: readonly SeasonEntrant[], season: Season) {
  const outcomes = new Map<SeasonEntrant, SeasonOutcome>();
  let live = entrants.map((entrant): Standing => {
    const outcome = {
      score: 0,
      hits: 0,
      eliminatedWeek: null,
      rebuyApplied: false,
      wipeOutWeek: null,
      spareLivesLost: NO_WEEKS,
    };
    outcomes.set(entrant, outcome);
    return { entrant, outcome };
  });
  const weeks = [];
  for (const stored of season.weeks) {
    const { week, stillIn } = yield* playWeek(stored, live, season);
    weeks.push(week);
    live = stillIn;
  }
  return { outcomes, weeks };
}

type Eliminated = { entrant: SeasonEntrant; outIn: number };

function lastClosing(open: readonly Eliminated[], season: Season) {
  const times = open.map(({ entrant, outIn }) => rebuyClosesAt(entrant, outIn, season));
  return times.includes(null) ? null : latest(times);
}

/**
 * Works out the standings, and the week that ends play if one has, from picks and results alone. If
 * a week would have ended play but has not, `hold` says what it is waiting for. It yields
 * often, so that a server can let other work in.
 */
export function* playSeasonInSteps(entrants: readonly SeasonEntrant[], season: Season) {
  const { outcomes, weeks } = yield* playWeeks(entrants, season);
  const asPlayed = { ...season, weeks };
  const outBy = (week: number) =>
    [...outcomes].flatMap(([entrant, { eliminatedWeek: outIn }]) =>
      outIn !== null && outIn <= week ? { entrant, outIn } : [],
    );

  let rebuys: Wait | undefined;
  let survival: Wait | undefined;
  for (const [index, { number, complete, wipeOut, unprovenSince, left }] of weeks.entries()) {
    if (!complete) break;
    const last = index === weeks.length - 1;
    survival = unprovenSince && !last ? waitFor('survival', weekName(unprovenSince)) : undefined;
    if (!last && !wipeOut && left > 1) continue;
    yield;
    const open = outBy(number).filter(
      ({ entrant, outIn }) => !whyCannotRebuy(entrant, outIn, asPlayed),
    );
    if (open.length > 0) {
      const need = wipeOut && !last ? 'wipe_out_rebuys' : 'rebuys';
      rebuys ??= waitFor(need, weekName(number), lastClosing(open, asPlayed));
    } else if (!survival) {
      // Later results cannot unseat someone who has already won.
      const decided = yield* playWeeks(entrants, { ...season, weeks: weeks.slice(0, index + 1) });
      return { outcomes: decided.outcomes, weeks, finalWeek: number, hold: null };
    }
  }
  return { outcomes, weeks, finalWeek: null, hold: rebuys ?? survival ?? null };
}

export type PlayedSeason =
  ReturnType<typeof playSeasonInSteps> extends Generator<unknown, infer Played> ? Played : never;
