import { playSeasonInSteps } from '#domain/mechanics/elimination/play-season.ts';
import { sum } from '#domain/collections.ts';
import { nflTeamKey, weeksOfPool } from '#domain/mechanics/elimination/weeks.ts';
import { mechanicOf } from '#domain/mechanics/registry.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { outcomeOfScore } from '#domain/pools/games.ts';
import { placeInSteps, POINT } from '#domain/pools/standings.ts';

const UNPLAYED = { status: 'scheduled', outcome: null, homeScore: null, awayScore: null };

/** A game's result, from `[home, away]` scores, an outcome, `void`, or nothing yet. */
export function resultOf(result, spread = null) {
  const game = { ...UNPLAYED, spread };
  if (!result) return game;
  if (result === 'void') return { ...game, status: 'void' };
  if (!Array.isArray(result)) return { ...game, status: 'final', outcome: result };
  const [homeScore, awayScore] = result;
  return { ...game, status: 'final', outcome: outcomeOfScore(...result), homeScore, awayScore };
}

/** Adds up one entrant's graded picks, as the server does in SQL. */
export const tallyOf = (grades, tiebreakerMiss = null) => ({
  score: sum(grades.map(({ points }) => points)),
  hits: grades.filter(({ hit }) => hit).length,
  eliminatedWeek: null,
  tiebreakerMiss,
});

/** Ranks and pays tallies that are given in join order, and answers in that order. */
export function standingsOf(poolType, tallies, money = {}) {
  const { pot = 1000 * tallies.length, split = { first: 100, second: 0, third: 0 } } = money;
  const rows = toTheEnd(
    placeInSteps(
      tallies.map((tally, seat) => ({ ...tally, seat })),
      (contender) => mechanicOf({ poolType }).rankKey(contender, typeOf({ poolType })),
      { sats: pot, places: Object.values(split) },
    ),
  ).toSorted((a, b) => a.contender.seat - b.contender.seat);
  return {
    scores: rows.map(({ contender }) => contender.score / POINT),
    ranks: rows.map(({ rank }) => rank),
    prizes: rows.map(({ prizeSats }) => prizeSats),
  };
}

/** Every Survivor week has these games, with the away team first. */
export const SURVIVOR_GAMES = [
  ['DAL', 'PHI'],
  ['KC', 'LAC'],
  ['BAL', 'BUF'],
  ['DET', 'GB'],
];

/**
 * A Survivor pool just after the weeks in `played`, in which nobody else will rebuy. Each week has
 * a team or null for each entrant, and the games' results, which are home wins unless given.
 * `rebuys` gives the week whose elimination each entrant has bought back from.
 */
export function playSurvivor(played, terms = {}) {
  const {
    scheduled = 3,
    lastWeek = scheduled,
    rebuys = [],
    tieSurvives = false,
    lives = 1,
    ...money
  } = terms;
  const games = Array.from({ length: scheduled }, (_, index) =>
    SURVIVOR_GAMES.map(([awayTeam, homeTeam], at) => ({
      id: `w${index + 1}g${at + 1}`,
      week: `Week ${index + 1}`,
      awayTeam,
      homeTeam,
      locksAt: new Date(index + 1),
      ...resultOf(played[index] && (played[index].results?.[at] ?? 'home')),
    })),
  ).flat();
  const runners = played[0].teams.map((_, seat) => ({
    picks: new Map(
      played.flatMap(({ teams }, index) =>
        teams[seat] ? [[index + 1, nflTeamKey(teams[seat])]] : [],
      ),
    ),
    rebuyWeek: rebuys[seat] ?? null,
    rebuyHeldUntil: null,
    excused: new Set(),
  }));
  const { outcomes, finalWeek } = toTheEnd(
    playSeasonInSteps(runners, {
      weeks: weeksOfPool({ firstWeek: 1, lastWeek }, games, []),
      rules: { rebuyEnabled: false, rebuyDeadlineWeek: 10, lives, scoringRules: { tieSurvives } },
      at: new Date(played.length),
    }),
  );
  const tallies = runners.map((runner) => outcomes.get(runner));
  return {
    ...standingsOf('survivor', tallies, money),
    outIn: tallies.map(({ eliminatedWeek }) => eliminatedWeek),
    finalWeek,
  };
}

export function toTheEnd(steps) {
  let step = steps.next();
  while (!step.done) step = steps.next();
  return step.value;
}
