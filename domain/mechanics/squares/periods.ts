import type { Score } from '../../fixtures/fixture.ts';
import type { GameResult } from '../../pools/games.ts';

export const SQUARES = 100;

export const PERIODS = [
  { id: 'q1', name: '1st Quarter' },
  { id: 'half', name: 'Half Time' },
  { id: 'q3', name: '3rd Quarter' },
  { id: 'final', name: 'Final' },
] as const;

export type PeriodId = (typeof PERIODS)[number]['id'];

export const FINAL = PERIODS[3];

/** Each is the running score at the end of its period. */
export type GameScores = Partial<Record<PeriodId, Score>>;

type Split = { periodPercents: readonly number[] };

export const percentFor = ({ periodPercents }: Split, period: string) =>
  periodPercents[PERIODS.findIndex(({ name }) => name === period)] ?? 0;

/** These periods are paid as weeks are. The final takes what they leave, as a season does. */
export const earlyPrizePeriods = (pool: Split & { free: boolean }) =>
  PERIODS.flatMap(({ name }) =>
    !pool.free && name !== FINAL.name && percentFor(pool, name) > 0 ? name : [],
  );

/** A game's final score is its own result, and the other periods are kept apart from it. */
export const finalScoreOf = ({ status, homeScore, awayScore }: GameResult): GameScores =>
  status === 'final' && homeScore !== null && awayScore !== null
    ? { final: { homeScore, awayScore } }
    : {};

const fell = (from: Score, to: Score) =>
  to.homeScore < from.homeScore || to.awayScore < from.awayScore;

/** A running score never falls, so one that does was given for its period alone, or is mistyped. */
export function whyImpossible(scores: GameScores) {
  const given = PERIODS.flatMap((period) => {
    const score = scores[period.id];
    return score ? { ...period, score } : [];
  });
  for (const [at, { id, name, score }] of given.entries()) {
    const before = given[at - 1];
    if (!before || !fell(before.score, score)) continue;
    const message = `The score for ${name} is below that for ${before.name}. Each is the score of the whole game so far`;
    return { id, message };
  }
  return undefined;
}

/** A period's prize depends on those before it, so it counts only once they all have a score. */
export function settledPeriods(scores: GameScores) {
  const impossible = whyImpossible(scores)?.id;
  const gap = PERIODS.findIndex(({ id }) => !scores[id] || id === impossible);
  return PERIODS.slice(0, gap < 0 ? undefined : gap);
}
