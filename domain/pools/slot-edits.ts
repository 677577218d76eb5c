import { conflictAt } from '../problem.ts';
import { DAY, HOUR } from '../time/display.ts';
import { picksOn, type HeldPicks } from './held-picks.ts';
import { isLocked, isOpen, type LockProgress, type Slot } from './slots.ts';
import { weekNumber } from './weeks.ts';

const FURTHEST_DAYS = 300;

/** `scheduledLock` is the lock that the slot had before any postponement. */
export interface StoredSlot extends Pick<Slot, 'key' | 'week' | 'locksAt'> {
  scheduledLock: Date;
}

/** An edit that adds a slot has no `before`, and one that removes a slot has no `after`. */
export interface SlotEdit {
  name: string;
  field: string;
  before?: StoredSlot;
  /** `roundSize` is how many slots the round has in all, if that is declared. */
  after?: { week: string; locksAt: Date; roundSize?: number | undefined };
  /** A reshaped slot changes in more than its times, so picks on it may not hold. */
  reshaped?: boolean;
}

export interface EditContext {
  pool: LockProgress & {
    currentParticipants: number;
    status: string;
    awaitingTiebreaker?: boolean;
    lastWeek?: number | null;
  };
  slots: readonly Slot[];
  held: HeldPicks;
  byAdmin: boolean;
  now: Date;
}

const timeUntil = (instant: Date, now: Date) => instant.getTime() - now.getTime();

const begunSlots = ({ pool, slots, now }: EditContext) =>
  slots.filter((slot) => !slot.calledOff && isLocked(slot, pool, now));

/** Once a pool with entrants has had its first lock, only an administrator edits it freely. */
export const isLimitedByPlay = (context: EditContext) =>
  context.pool.currentParticipants > 0 && !context.byAdmin && begunSlots(context).length > 0;

/** This applies to an open slot, and only to an editor who is limited by play. */
export function whyOnlyTimesCanChange(
  slot: StoredSlot,
  { held, now }: Pick<EditContext, 'held' | 'now'>,
) {
  if (picksOn(held, slot.key) > 0) return held.exact ? 'has picks' : 'may have picks';
  const soon = timeUntil(slot.locksAt ?? slot.scheduledLock, now) < HOUR;
  return soon ? 'locks in less than an hour' : undefined;
}

/** A new round, or a longer one, would let a creator who is losing play on until they lead. */
function whyNoRoom(name: string, { week, roundSize }: NewPlace, context: EditContext) {
  const { pool, slots, now } = context;
  const inRound = slots.filter((slot) => slot.week === week);
  if (inRound.length === 0 && weekNumber(week) === null && pool.lastWeek)
    return `Play has begun, so only an administrator can add "${week}" to the pool's weeks`;
  if (!begunSlots(context).some((slot) => slot.week === week)) return undefined;
  if (roundSize !== undefined) {
    const full = `${week} has begun and already has its ${roundSize}, so ${name} cannot be added to it`;
    return inRound.length < roundSize ? undefined : full;
  }
  return inRound.some((slot) => !slot.decided && isOpen(slot, pool, now))
    ? undefined
    : `${week} has begun and has nothing left to pick, so ${name} cannot be added to it`;
}

type NewPlace = NonNullable<SlotEdit['after']>;

function whyNotInPlay({ name, before, after, reshaped }: SlotEdit, context: EditContext) {
  const timesOnly = before && (reshaped || !after) && whyOnlyTimesCanChange(before, context);
  if (timesOnly) {
    const act = after ? 'change more than its times' : 'remove it';
    return `Play has begun and ${name} ${timesOnly}, so only an administrator can ${act}`;
  }
  if (!after) return undefined;
  // A far-off game would let a creator who is losing keep the pot waiting.
  const later = !before || after.locksAt > before.scheduledLock;
  if (later && timeUntil(after.locksAt, context.now) > FURTHEST_DAYS * DAY)
    return `${name} would be more than ${FURTHEST_DAYS} days away, so only an administrator can put it there`;
  return before?.week === after.week ? undefined : whyNoRoom(name, after, context);
}

function whyTooLittleNotice({ name, before, after, reshaped }: SlotEdit, now: Date) {
  if (!after) return undefined;
  if (before && after.locksAt > before.scheduledLock && timeUntil(before.scheduledLock, now) < DAY)
    return `${name} locks in less than a day, so only an administrator can move it later`;
  // A postponed game has no lock, so whatever time it is given is a new one.
  const sooner = !before?.locksAt || reshaped || after.locksAt < before.scheduledLock;
  return sooner && timeUntil(after.locksAt, now) < HOUR
    ? `${name} would lock in less than an hour, which is too little notice for those who have joined`
    : undefined;
}

function whyRefused(edit: SlotEdit, context: EditContext) {
  const { name, before, after, reshaped } = edit;
  const { pool, byAdmin, now } = context;
  const empty = pool.currentParticipants === 0;
  if (pool.status === 'settling' || pool.awaitingTiebreaker)
    return 'Play is over, so nothing that is picked can change';
  if (before && isLocked(before, pool, now)) {
    // An administrator may record when a locked game is really played. Its lock stays.
    const allowed = after ? byAdmin && !reshaped : empty;
    return allowed ? undefined : `${name} has locked, so it cannot change`;
  }
  if (empty || byAdmin) return undefined;
  return (isLimitedByPlay(context) && whyNotInPlay(edit, context)) || whyTooLittleNotice(edit, now);
}

/** Keeps whoever edits a pool from turning its schedule against the people who paid to play. */
export function checkSlotEdits(edits: readonly SlotEdit[], context: EditContext) {
  for (const edit of edits) {
    const reason = whyRefused(edit, context);
    if (reason) throw conflictAt('edit_refused', edit.field, reason);
  }
}
