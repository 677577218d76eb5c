import { groupBy } from '../collections.ts';
import type { PoolRound } from '../pool-types/pool-type.ts';
import { emptyWeeks } from './empty-weeks.ts';
import { inLockOrder } from './open-weeks.ts';
import { firstLock, isRevealed, type LockProgress, type Slot } from './slots.ts';
import { weekName, weekNumber, type WeekSpan } from './weeks.ts';

export const NEEDS = [
  'funding',
  'entrants',
  'games',
  'teams',
  'questions',
  'field',
  'series',
  'lines',
  'picks',
  'draw',
  'new_time',
  'results',
  'statistics',
  'rebuys',
  'wipe_out_rebuys',
  'survival',
  'tiebreaker',
  'dispute',
  'review',
  'week_review',
] as const;

export type Need = (typeof NEEDS)[number];

/** A wait is something that must happen before a pool can pay. */
export interface Wait {
  need: Need;
  week: string | null;
  /** The pool stops waiting at this instant, if there is one. */
  until: string | null;
}

export interface WaitWording {
  /** A `grader` is whoever enters the pool's results. */
  by: 'creator' | 'administrator' | 'entrants' | 'grader' | null;
  /** In a free pool, `prizes` names the final standings instead. */
  say: (words: { grader: string; week: string | null; forWeek: string; prizes: string }) => string;
  /** This says what happens at the wait's `until`. */
  thereafter?: string;
}

export const waitFor = (need: Need, week: string | null = null, until?: Date | null): Wait => ({
  need,
  week,
  until: until?.toISOString() ?? null,
});

/** The list is empty only when every slot is decided. */
export function slotWaits(slots: readonly Slot[], mark: LockProgress): Wait[] {
  const undecided = inLockOrder(slots.filter(({ decided }) => !decided));
  const open = undecided.filter(
    (slot) => slot.untimed || (slot.locksAt !== null && !isRevealed(slot, mark)),
  );
  const atHand = open.filter(({ week }) => week === open[0]?.week);
  const firstNeeding: [Need, Slot | undefined][] = [
    // A week without a lock time goes on until somebody enters a result.
    ['results', undecided.find((slot) => isRevealed(slot, mark)) ?? atHand.find((s) => s.untimed)],
    ['new_time', undecided.find(({ locksAt, untimed }) => locksAt === null && !untimed)],
    ['lines', atHand.find(({ notOpenYet }) => notOpenYet)],
    ['picks', atHand.find(({ notOpenYet }) => !notOpenYet)],
  ];
  return firstNeeding.flatMap(([need, slot]) =>
    slot ? waitFor(need, slot.week, need === 'results' ? null : slot.locksAt) : [],
  );
}

/** A week with no games is asked for once all earlier weeks have begun, until it is skipped. */
function gamesWait(pool: WeekSpan & LockProgress, slots: readonly Slot[]): Wait[] {
  const next = emptyWeeks(pool, slots).find(
    ({ skipsAt }) => !isRevealed({ locksAt: skipsAt }, pool),
  );
  if (!next) return slots.length === 0 ? [waitFor('games')] : [];

  const earlier = slots.filter(({ week }) => (weekNumber(week) ?? Infinity) < next.number);
  const begun = [...groupBy(earlier, ({ week }) => week).values()].every(
    (week) =>
      week.every(({ decided }) => decided) ||
      week.some((slot) => !slot.calledOff && isRevealed(slot, pool)),
  );
  return begun ? [waitFor('games', weekName(next.number), next.skipsAt)] : [];
}

/**
 * A round that is short of games is asked for once those before it are decided, or as soon as it has
 * some. It is skipped when a later round locks, so only the last can hold a pool up for good.
 */
function roundWait(pool: Played, slots: readonly Slot[]): Wait[] {
  const { rounds } = pool;
  const slotsIn = (some: readonly PoolRound[]) =>
    slots.filter(({ week }) => some.some(({ name }) => name === week));
  for (const [at, round] of rounds.entries()) {
    const held = slotsIn([round]).length;
    const skipsAt = firstLock(slotsIn(rounds.slice(at + 1)).filter(({ calledOff }) => !calledOff));
    if (held >= (round.games ?? 1) || isRevealed({ locksAt: skipsAt }, pool)) continue;
    const due = held > 0 || slotsIn(rounds.slice(0, at)).every(({ decided }) => decided);
    return due ? [waitFor('games', round.name, skipsAt)] : [];
  }
  return [];
}

type Played = WeekSpan & LockProgress & { rounds: readonly PoolRound[] };

export const weeklyWaits = (pool: Played, slots: readonly Slot[]) => [
  ...(pool.rounds.length > 0 ? roundWait(pool, slots) : gamesWait(pool, slots)),
  ...slotWaits(slots, pool),
];
