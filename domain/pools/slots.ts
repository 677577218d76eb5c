/** A slot is anything that is picked and then locks: a game, a series, a week or a bracket. */
export interface Slot {
  key: string;
  week: string;
  /** A slot with no time set, such as a postponed game, has no lock. */
  locksAt: Date | null;
  /** An untimed slot is open without a lock time, until its first result gives it one. */
  untimed?: boolean;
  /** A decided slot is final or void. */
  decided: boolean;
  voided?: boolean;
  /** The slot was voided ahead of its time. That locks it, but play has not begun. */
  calledOff?: boolean;
  /** The slot takes no picks yet, as when a game is waiting for its line. */
  notOpenYet?: boolean;
  /** The result can be expected at this time, if that is long after the lock. */
  endsAt?: Date;
  /** Tiebreaker guesses lock with this slot. */
  isTiebreaker?: boolean;
}

/**
 * `lockedThrough` is the moment up to which a pool's locks have been committed and announced.
 * Picking stops at the lock time itself, but picks are revealed only behind that mark, so a
 * late or skewed clock can delay a reveal and never lets anyone pick after seeing one.
 */
export interface LockProgress {
  lockedThrough: Date | null;
}

type Lockable = Pick<Slot, 'locksAt'>;

export const isRevealed = ({ locksAt }: Lockable, { lockedThrough }: LockProgress) =>
  locksAt !== null && lockedThrough !== null && locksAt <= lockedThrough;

export const isLocked = (slot: Lockable, pool: LockProgress, now: Date) =>
  isRevealed(slot, pool) || (slot.locksAt !== null && slot.locksAt <= now);

/** Every lock up to this moment has passed, even if this clock is behind the pool's. */
export const lockMoment = ({ lockedThrough }: LockProgress, now: Date) =>
  lockedThrough && lockedThrough > now ? lockedThrough : now;

export const isOpen = (slot: Lockable, pool: LockProgress, now: Date) =>
  slot.locksAt !== null && !isLocked(slot, pool, now);

type Instants = readonly (Date | null | undefined)[];

const inOrder = (instants: Instants) =>
  instants.filter((instant) => instant != null).toSorted((a, b) => a.getTime() - b.getTime());

export const earliest = (instants: Instants) => inOrder(instants).at(0) ?? null;
export const latest = (instants: Instants) => inOrder(instants).at(-1) ?? null;

export const firstLock = (slots: readonly Lockable[]) => earliest(slots.map((s) => s.locksAt));
export const lastLock = (slots: readonly Lockable[]) => latest(slots.map((s) => s.locksAt));
