import { groupBy } from '../collections.ts';
import { DAY } from '../time/display.ts';
import { byKickoff, matchupName, scheduledLock, type Game, type GameResult } from './games.ts';
import type { PoolOptions } from './options.ts';
import { earliest, lockMoment, type LockProgress } from './slots.ts';
import { lockOfWeek } from './week-lock.ts';

type WeekGame = Omit<Game, 'id' | 'locksAt' | 'isTiebreaker' | 'spread' | keyof GameResult>;

/** These are a pool's games as they stood before a change. */
interface Before {
  games: readonly WeekGame[];
  pool: LockProgress & { currentParticipants: number };
  now: Date;
}

/** A week's lock follows its kickoffs until it has passed. */
function lockOf(weekLock: string, inWeek: WeekGame[], old: WeekGame[], before?: Before) {
  const held = old[0]?.weekLocksAt;
  if (held && before && held <= lockMoment(before.pool, before.now)) return held;
  return lockOfWeek(
    weekLock,
    inWeek.map(({ gameTime }) => gameTime),
  );
}

/**
 * A week's tiebreaker is its last game until a day before its first lock, and then stays. Otherwise
 * a moved kickoff could shut guessing with no notice, or open it again once guesses were shown.
 */
function tiebreakerOf(inWeek: WeekGame[], old: WeekGame[], before?: Before) {
  const held = old.find(({ isWeekTiebreaker }) => isWeekTiebreaker)?.gameId;
  const begins = earliest([...old, ...inWeek].map(scheduledLock));
  const fixed =
    before &&
    begins &&
    before.pool.currentParticipants > 0 &&
    begins.getTime() - before.now.getTime() < DAY;
  return (
    (fixed && inWeek.find(({ gameId }) => gameId === held)) || inWeek.toSorted(byKickoff).at(-1)
  );
}

/** Marks each game with its week's lock, and with whether it is its week's tiebreaker. */
export function withWeekMarks<G extends WeekGame>(
  { weekLock, weeklyTiebreaker }: Pick<PoolOptions, 'weekLock' | 'weeklyTiebreaker'>,
  games: readonly G[],
  before?: Before,
) {
  const oldIn = groupBy(before?.games ?? [], ({ week }) => week);
  const marks = new Map(
    [...groupBy(games, ({ week }) => week)].map(([week, inWeek]) => {
      const old = oldIn.get(week) ?? [];
      const locksAt = weekLock ? lockOf(weekLock, inWeek, old, before) : null;
      return [week, { locksAt, tiebreaker: weeklyTiebreaker && tiebreakerOf(inWeek, old, before) }];
    }),
  );
  return games.map((game) => {
    const { locksAt = null, tiebreaker } = marks.get(game.week) ?? {};
    return { ...game, weekLocksAt: locksAt, isWeekTiebreaker: tiebreaker === game };
  });
}

export const weekTiebreakerIn = <G extends { week: string; isWeekTiebreaker?: boolean }>(
  games: readonly G[],
  week: string,
) => games.find((game) => game.isWeekTiebreaker && game.week === week);

/** Words each change of a week's tiebreaker for the pool's log, since guesses were about the old one. */
export const describeNewTiebreakers = (before: readonly WeekGame[], after: readonly WeekGame[]) =>
  after.flatMap((game) => {
    const old = game.isWeekTiebreaker && weekTiebreakerIn(before, game.week);
    return old && old.gameId !== game.gameId
      ? `The tiebreaker for ${game.week} is now ${matchupName(game)}`
      : [];
  });
