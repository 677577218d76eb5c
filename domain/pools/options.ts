export const MAX_ENTRIES_PER_USER = 25;
export const MAX_LIVES = 3;
export const MAX_DROPPED_WEEKS = 3;
export const MAX_HOUSE_RULES = 4000;
export const MAX_OPEN_FREE_POOLS = 10;

/** An option is a term that is off unless a creator chooses it, and freezes at the first entry. */
export const NO_OPTIONS = {
  free: false,
  entriesPerUser: 1,
  weeklyPrizePercent: 0,
  weeklyTiebreaker: false,
  dropWorstWeeks: 0,
  autoPickWeeks: 0,
  lives: 1,
  /** The rest of each week locks at this time in New York, written as in `Sunday 13:00`. */
  weekLock: null as string | null,
};

export type PoolOptions = typeof NO_OPTIONS;
export type PoolOption = keyof PoolOptions;

/** Each name begins a sentence. */
export const OPTION_NAMES: Record<PoolOption, string> = {
  free: 'Being free',
  entriesPerUser: 'The number of entries for each person',
  weeklyPrizePercent: 'The weekly prize',
  weeklyTiebreaker: 'The weekly tiebreaker',
  dropWorstWeeks: 'The number of dropped weeks',
  autoPickWeeks: 'Auto-pick',
  lives: 'The number of lives',
  weekLock: 'The weekly lock',
};

export const OPTIONS = Object.keys(NO_OPTIONS) as PoolOption[];

/** Every pool type has these. A mechanic lists whichever others it has. */
export const COMMON_OPTIONS: readonly PoolOption[] = ['free', 'entriesPerUser'];

/** These are the options of a mechanic whose score is the sum of its weeks or rounds. */
export const WEEKLY_POINTS_OPTIONS = ['weeklyPrizePercent', 'dropWorstWeeks'] as const;

/** Takes each option from the first source that states it. */
export const optionsOf = (...sources: (Partial<PoolOptions> | undefined)[]) =>
  Object.fromEntries(
    OPTIONS.map((name) => [
      name,
      [...sources, NO_OPTIONS].find((source) => source?.[name] !== undefined)?.[name],
    ]),
  ) as PoolOptions;
