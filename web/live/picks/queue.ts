import type { PickView, SheetView } from '#domain/protocol/sheets.ts';

/** These are some fields of a saved pick, by the names that a sheet gives them. */
export type Fields = Record<string, unknown>;

export interface Target {
  /** These fields, such as a `slot`, find the target's pick in a sheet. */
  where: Fields;
  /** Messages call the target by this name. */
  name: string;
}

export interface Change<Choice = Fields> extends Target {
  /** The saved pick will hold these fields. Null means that there will be no pick. */
  choice: Choice | null;
  /** This is the pick as the server takes it. */
  sent: Fields;
}

export interface Waiting extends Change {
  /** The time is by the server's clock. */
  chosenAt: number;
  /** This is the saved pick that the choice replaces, in words. */
  over: string | undefined;
  /** This device made these earlier choices for the same target, and any may have arrived. */
  earlier: (Fields | null)[];
}

/** A lost pick will not be saved. It is shown until it is dismissed or chosen again. */
export interface Lost extends Target {
  /** There is no refusal if the pick simply came after the lock. */
  refusal?: string;
}

/** A queue holds one entry's unconfirmed choices. It is stored, so no field may be renamed. */
export interface Queue {
  /** The choices were made over this version of the sheet. */
  version: number;
  waiting: Waiting[];
  /** A try has gone unanswered, so whatever is waiting may or may not be saved. */
  stalled: boolean;
  lost: Lost[];
}

export const EMPTY_QUEUE: Queue = { version: 0, waiting: [], stalled: false, lost: [] };

export const TIEBREAKER: Target = { where: { slot: 'tiebreaker' }, name: 'Your tiebreaker' };

export const keyOf = ({ where }: Pick<Target, 'where'>) => JSON.stringify(where);

export const isTiebreaker = (target: Target) => keyOf(target) === keyOf(TIEBREAKER);

type Saved = Fields & Partial<Pick<PickView, 'pick' | 'updatedAt'>>;

const has = (pick: Fields, fields: Fields) =>
  Object.entries(fields).every(([name, value]) => pick[name] === value);

/** The tiebreaker is found as a pick is, so that it needs no path of its own. */
export function savedAt(sheet: SheetView<object>, target: Target): Saved | undefined {
  if (!isTiebreaker(target)) return (sheet.picks as Saved[]).find((one) => has(one, target.where));
  const guess = sheet.tiebreakerPick;
  return guess === null ? undefined : { guess, pick: String(guess) };
}

export const holds = (saved: Fields | undefined, choice: Fields | null) =>
  choice ? saved !== undefined && has(saved, choice) : saved === undefined;

export const without = <One extends Target>(list: One[], targets: Target[]) => {
  const keys = new Set(targets.map(keyOf));
  return list.filter((one) => !keys.has(keyOf(one)));
};

/** The `sheet` is the one on the screen, which may be `stale`. */
export function withChanges(
  queue: Queue,
  changes: Change[],
  sheet: SheetView<object>,
  { now, stale }: { now: number; stale: boolean },
) {
  const added = changes.flatMap((change): Waiting[] => {
    const last = queue.waiting.find((one) => keyOf(one) === keyOf(change));
    const saved = savedAt(sheet, change);
    // Going back to what is saved is still sent, since the choice in between may have arrived.
    if (!last && !stale && holds(saved, change.choice)) return [];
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
export interface Verdict {
  version?: number;
  saved?: Waiting[];
  lost?: (Waiting & Lost)[];
}

const isSameChoice = (a: Waiting, b: Waiting) =>
  keyOf(a) === keyOf(b) && a.chosenAt === b.chosenAt && a.earlier.length === b.earlier.length;

/** A choice that has been replaced since it was sent is ignored, whatever became of it. */
export function withVerdict(queue: Queue, { version, saved = [], lost = [] }: Verdict): Queue {
  const isCurrent = (one: Waiting) => queue.waiting.some((held) => isSameChoice(held, one));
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

function isOvertaken({ over, earlier, choice, chosenAt }: Waiting, saved: Saved | undefined) {
  // The server may have given a pick of this device's another confidence number.
  const isOwn = (own: Fields | null) =>
    holds(saved, own && { ...own, confidence: saved?.confidence });
  if (!saved || saved.pick === over || [...earlier, choice].some(isOwn)) return false;
  return !saved.updatedAt || Date.parse(saved.updatedAt) > chosenAt;
}

/** `refuse` says what becomes of a choice that the sheet lacks. Undefined leaves it waiting. */
export function judgeAgainst(
  sheet: SheetView<object>,
  choices: Waiting[],
  refuse: (choice: Waiting) => Pick<Lost, 'refusal'> | undefined,
): Verdict {
  const saved = choices.filter((one) => holds(savedAt(sheet, one), one.choice));
  const lost = without(choices, saved).flatMap((one) => {
    const fate = isOvertaken(one, savedAt(sheet, one))
      ? { refusal: CHANGED_ELSEWHERE }
      : refuse(one);
    return fate ? [{ ...one, ...fate }] : [];
  });
  return { version: sheet.version, saved, lost };
}
