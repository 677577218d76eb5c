import { guessFor, weekGuessSlot } from '#domain/pools/weekly.ts';
import type { PickView, SheetView } from '#domain/protocol/sheets.ts';

/** These are some fields of a saved pick, by the names that a sheet gives them. */
export type PickFields = Record<string, unknown>;

export interface PickTarget {
  /** These fields, such as a `slot`, find the target's pick in a sheet. */
  where: PickFields;
  /** Messages call the target by this name. */
  name: string;
}

export interface PickChange<Choice = PickFields> extends PickTarget {
  /** The saved pick will hold these fields. Null means that there will be no pick. */
  choice: Choice | null;
  /** This is the pick as the server takes it. */
  sent: PickFields;
}

export interface WaitingPick extends PickChange {
  /** The time is by the server's clock. */
  chosenAt: number;
  /** This is the saved pick that the choice replaces, in words. */
  over: string | undefined;
  /** This device made these earlier choices for the same target, and any may have arrived. */
  earlier: (PickFields | null)[];
}

/** A lost pick will not be saved. It is shown until it is dismissed or chosen again. */
export interface LostPick extends PickTarget {
  /** There is no refusal if the pick simply came after the lock. */
  refusal?: string;
}

/** A queue holds one entry's unconfirmed choices. It is stored, so no field may be renamed. */
export interface PickQueue {
  /** The choices were made over this version of the sheet. */
  version: number;
  waiting: WaitingPick[];
  /** A try has gone unanswered, so whatever is waiting may or may not be saved. */
  stalled: boolean;
  lost: LostPick[];
}

export const EMPTY_QUEUE: PickQueue = { version: 0, waiting: [], stalled: false, lost: [] };

export const TIEBREAKER: PickTarget = { where: { slot: 'tiebreaker' }, name: 'Your tiebreaker' };

export const weekTiebreaker = (week: string): PickTarget => ({
  where: { slot: weekGuessSlot(week), guessFor: week },
  name: `Your ${week} tiebreaker`,
});

export const targetKey = ({ where }: Pick<PickTarget, 'where'>) => JSON.stringify(where);

export const isTiebreaker = (target: PickTarget) =>
  'guessFor' in target.where || targetKey(target) === targetKey(TIEBREAKER);

type SavedPick = PickFields & Partial<Pick<PickView, 'pick' | 'updatedAt'>>;

const has = (pick: PickFields, fields: PickFields) =>
  Object.entries(fields).every(([name, value]) => pick[name] === value);

/** A tiebreaker is found as a pick is, so that it needs no path of its own. */
export function savedAt(sheet: SheetView<object>, target: PickTarget): SavedPick | undefined {
  if (!isTiebreaker(target))
    return (sheet.picks as SavedPick[]).find((one) => has(one, target.where));
  const week = target.where.guessFor;
  const guess =
    typeof week === 'string'
      ? (guessFor(sheet.weekTiebreakers, week) ?? null)
      : sheet.tiebreakerPick;
  return guess === null ? undefined : { guess, pick: String(guess) };
}

export const matchesChoice = (saved: PickFields | undefined, choice: PickFields | null) =>
  choice ? saved !== undefined && has(saved, choice) : saved === undefined;

export const without = <One extends PickTarget>(list: One[], targets: PickTarget[]) => {
  const keys = new Set(targets.map(targetKey));
  return list.filter((one) => !keys.has(targetKey(one)));
};

/** The `sheet` is the one on the screen, which may be `stale`. */
export function withChanges(
  queue: PickQueue,
  changes: PickChange[],
  sheet: SheetView<object>,
  { now, stale }: { now: number; stale: boolean },
) {
  const added = changes.flatMap((change): WaitingPick[] => {
    const last = queue.waiting.find((one) => targetKey(one) === targetKey(change));
    const saved = savedAt(sheet, change);
    // Going back to what is saved is still sent, since the choice in between may have arrived.
    if (!last && !stale && matchesChoice(saved, change.choice)) return [];
    const earlier = last ? [...last.earlier, last.choice] : [];
    return [{ ...change, chosenAt: now, over: saved?.pick, earlier }];
  });
  return {
    ...queue,
    version: queue.waiting.length > 0 ? queue.version : sheet.version,
    waiting: [...without(queue.waiting, changes), ...added],
    lost: without(queue.lost, changes),
  };
}

/** Any choice that an outcome leaves out goes on waiting. */
export interface BatchOutcome {
  version?: number;
  saved?: WaitingPick[];
  lost?: (WaitingPick & LostPick)[];
}

const isSameChoice = (a: WaitingPick, b: WaitingPick) =>
  targetKey(a) === targetKey(b) &&
  a.chosenAt === b.chosenAt &&
  a.earlier.length === b.earlier.length;

/** A choice that has been replaced since it was sent is ignored, whatever became of it. */
export function withOutcome(
  queue: PickQueue,
  { version, saved = [], lost = [] }: BatchOutcome,
): PickQueue {
  const isCurrent = (one: WaitingPick) => queue.waiting.some((held) => isSameChoice(held, one));
  const ended = [...saved, ...lost].filter(isCurrent);
  const newlyLost = lost
    .filter(isCurrent)
    .map(({ where, name, refusal }) => ({ where, name, refusal }));
  return {
    version: version ?? queue.version,
    waiting: without(queue.waiting, ended),
    stalled: false,
    lost: [...without(queue.lost, newlyLost), ...newlyLost],
  };
}

const CHANGED_ELSEWHERE = 'Another device has changed it since, and that pick was kept';

function isChangedElsewhere(
  { over, earlier, choice, chosenAt }: WaitingPick,
  saved: SavedPick | undefined,
) {
  // The server may have given a pick of this device's another confidence number.
  const isOwn = (own: PickFields | null) =>
    matchesChoice(saved, own && { ...own, confidence: saved?.confidence });
  if (!saved || saved.pick === over || [...earlier, choice].some(isOwn)) return false;
  return !saved.updatedAt || Date.parse(saved.updatedAt) > chosenAt;
}

/** `refuse` says what becomes of a choice that the sheet lacks. Undefined leaves it waiting. */
export function outcomeFromSheet(
  sheet: SheetView<object>,
  choices: WaitingPick[],
  refuse: (choice: WaitingPick) => Pick<LostPick, 'refusal'> | undefined,
): BatchOutcome {
  const saved = choices.filter((one) => matchesChoice(savedAt(sheet, one), one.choice));
  const lost = without(choices, saved).flatMap((one) => {
    const loss = isChangedElsewhere(one, savedAt(sheet, one))
      ? { refusal: CHANGED_ELSEWHERE }
      : refuse(one);
    return loss ? [{ ...one, ...loss }] : [];
  });
  return { version: sheet.version, saved, lost };
}
