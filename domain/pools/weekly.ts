import { groupBy, sum } from '../collections.ts';
import { isRevealed, type LockProgress, type Slot } from './slots.ts';
import { weekCounts, weekName, weekNumber, weekRange, weeksOf, type WeekSpan } from './weeks.ts';

/** A mechanic that is played in known rounds says how many slots each has. */
export interface FixedRound {
  name: string;
  size: number;
}

/** Lists the weeks or rounds that a pool will play. It is empty unless the last of them is fixed. */
export function plannedWeeks(
  span: WeekSpan,
  games: readonly { week: string }[],
  rounds?: readonly FixedRound[],
): string[] {
  if (rounds) return rounds.map(({ name }) => name);
  const labels = weeksOf(games).filter((week) => weekNumber(week) === null);
  if (span.lastWeek === null) return labels.length > 1 ? labels : [];
  const numbered = weekRange(span.firstWeek ?? 1, span.lastWeek).map(weekName);
  return [...numbered, ...labels].filter((week) => weekCounts(span, week));
}

/**
 * Lists the weeks in which everything is final or void. A round that is short of its size may yet
 * get more, so it is over only once a later one has locked.
 */
export function weeksThatAreOver(
  slots: readonly Slot[],
  mark: LockProgress,
  rounds: readonly FixedRound[] = [],
) {
  const slotsIn = groupBy(slots, ({ week }) => week);
  const hasBegun = ({ name }: FixedRound) =>
    slotsIn.get(name)?.some((slot) => isRevealed(slot, mark));
  return weeksOf(slots).filter((week) => {
    const inWeek = slotsIn.get(week) ?? [];
    const at = rounds.findIndex(({ name }) => name === week);
    const whole = inWeek.length >= (rounds[at]?.size ?? 0) || rounds.slice(at + 1).some(hasBegun);
    return whole && inWeek.every(({ decided }) => decided);
  });
}

/** One finished week always counts, or the table would show nothing but zeros at first. */
export const pointsDropped = (weekScores: readonly number[], dropWorstWeeks: number) =>
  sum(
    weekScores
      .toSorted((a, b) => a - b)
      .slice(0, Math.max(0, Math.min(dropWorstWeeks, weekScores.length - 1))),
  );

/** An entry's guesses at the weekly tiebreaker are kept by week. */
export type WeekGuesses = Record<string, number>;

/** A week may have any label, such as `constructor`, so only the guesses' own keys count. */
export const guessFor = (guesses: WeekGuesses | null | undefined, week: string) =>
  guesses && Object.hasOwn(guesses, week) ? guesses[week] : undefined;

/** The weekly tiebreaker's answer is the total of the week's last game. */
export const totalPoints = (game: { homeScore: number | null; awayScore: number | null }) =>
  game.homeScore === null || game.awayScore === null ? null : game.homeScore + game.awayScore;

/** A refusal names a week's guess by this, where it would name a pick's slot. */
export const weekGuessSlot = (week: string) => `tiebreaker ${week}`;
