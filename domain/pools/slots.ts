/** Anything that is picked and then locks: a game, a series, a week or a whole bracket. */
export interface Slot {
  key: string;
  week: string;
  /** Null while no time is set, as for a postponed game. */
  locksAt: Date | null;
  /** Open without a lock time, until its first result gives it one. */
  untimed?: boolean;
  /** Final or void. */
  decided: boolean;
  voided?: boolean;
  /** Voided ahead of its time. That locks it, but does not mean that play has begun. */
  calledOff?: boolean;
  /** It takes no picks yet, as a game that is waiting for its line. */
  barred?: boolean;
  /** When its result can be expected, if that is long after its lock. */
  endsAt?: Date;
  /** Tiebreaker guesses lock with this slot. */
  isTiebreaker?: boolean;
}

/**
 * `lockedThrough` is the moment up to which a pool's locks have been committed and announced.
 * Picking stops at the lock time itself, but picks are revealed only behind that mark, so a
 * late or skewed clock can delay a reveal and never lets anyone pick after seeing one.
 */
export interface LockMark {
  lockedThrough: Date | null;
}

type Lockable = Pick<Slot, 'locksAt'>;

export const isRevealed = ({ locksAt }: Lockable, { lockedThrough }: LockMark) =>
  locksAt !== null && lockedThrough !== null && locksAt <= lockedThrough;

export const isLocked = (slot: Lockable, pool: LockMark, now: Date) =>
  isRevealed(slot, pool) || (slot.locksAt !== null && slot.locksAt <= now);

/** Now, or the pool's mark if this clock is behind it. Every lock up to this moment has passed. */
export const lockMoment = ({ lockedThrough }: LockMark, now: Date) =>
  lockedThrough && lockedThrough > now ? lockedThrough : now;

export const isOpen = (slot: Lockable, pool: LockMark, now: Date) =>
  slot.locksAt !== null && !isLocked(slot, pool, now);

type Instants = readonly (Date | null | undefined)[];

const inOrder = (instants: Instants) =>
  instants.filter((instant) => instant != null).toSorted((a, b) => a.getTime() - b.getTime());

export const earliest = (instants: Instants) => inOrder(instants).at(0) ?? null;
export const latest = (instants: Instants) => inOrder(instants).at(-1) ?? null;

export const firstLock = (slots: readonly Lockable[]) => earliest(slots.map((s) => s.locksAt));
export const lastLock = (slots: readonly Lockable[]) => latest(slots.map((s) => s.locksAt));
