import { isLocked, type Slot } from '#domain/pools/slots.ts';
import { weekTiebreakerIn } from '#domain/pools/week-marks.ts';
import { guessFor, weekGuessSlot, type WeekGuesses } from '#domain/pools/weekly.ts';
import { normalizeWeek } from '#domain/pools/weeks.ts';
import { invalid } from '#domain/problem.ts';
import type { RefusedPick } from '#domain/protocol/sheets.ts';
import type { LoadedPool, SavedPicks, SavingEntry } from '../mechanics/engine.ts';
import { gamesOf, slotsOf } from '../mechanics/loaded-pool.ts';

/** A week's guess locks with its last game. Throws for a week that has no such guess to make. */
export function readWeekGuesses(loaded: LoadedPool, sent: WeekGuesses = {}) {
  return Object.entries(sent).map(([name, guess]) => {
    if (!loaded.pool.weeklyTiebreaker)
      throw invalid('weekTiebreakers', 'This pool has no weekly tiebreaker');
    const week = normalizeWeek(name);
    const game = weekTiebreakerIn(gamesOf(loaded), week);
    if (!game) throw invalid('weekTiebreakers', `This pool has no games in ${week}`);
    return { week, guess, game };
  });
}

export type SentWeekGuesses = ReturnType<typeof readWeekGuesses>;

/**
 * Lays the guesses of a save over the entry's own, for the season's tiebreaker and for the weeks'.
 * An unchanged guess counts as saved only if no picks came with it, so that late ones are refused.
 */
export function judgeGuesses(
  loaded: LoadedPool,
  entry: SavingEntry,
  { sent, tiebreakerPick: seasonGuess }: SavedPicks,
  weeks: SentWeekGuesses,
  now: Date,
) {
  const refused: RefusedPick[] = [];
  let saved = false;
  function accept(changed: boolean, lock: Pick<Slot, 'locksAt'>, slot: string, name: string) {
    const late = changed && isLocked(lock, loaded.pool, now);
    if (late) refused.push({ slot, name, reason: 'locked' });
    else saved ||= changed || sent === 0;
    return changed && !late;
  }

  let { tiebreakerPick, weekGuesses } = entry;
  const slot =
    seasonGuess !== undefined && slotsOf(loaded).find(({ isTiebreaker }) => isTiebreaker);
  if (slot && accept(seasonGuess !== tiebreakerPick, slot, slot.key, 'The tiebreaker'))
    tiebreakerPick = seasonGuess;
  for (const { week, guess, game } of weeks) {
    const changed = guess !== guessFor(weekGuesses, week);
    if (accept(changed, game, weekGuessSlot(week), `The ${week} tiebreaker`))
      weekGuesses = { ...weekGuesses, [week]: guess };
  }
  return { tiebreakerPick, weekGuesses, saved, refused };
}
