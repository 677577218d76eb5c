import { typeOf } from '../pool-types/registry.ts';
import { conflict, invalidFields, type FieldErrors } from '../problem.ts';
import type { PoolChanges } from '../protocol/pool-input.ts';
import { countOf } from '../text.ts';
import { completeGames } from './complete-games.ts';
import { changedTerms } from './frozen-terms.ts';
import { checkLineEdits, diffGames } from './game-edits.ts';
import { unjoinableFaults } from './new-pool.ts';
import { repeatedGameFaults } from './repeated-games.ts';
import { checkRoundEdits } from './round-edits.ts';
import {
  readSchedule,
  sameMatchup,
  scheduleFaults,
  withoutRepeats,
  withTiebreaker,
  type FixtureOf,
  type ScheduledGame,
  type StoredGame,
} from './schedule.ts';
import { checkSlotEdits, type EditContext } from './slot-edits.ts';
import { optionFaults, termFaults } from './term-faults.ts';
import {
  defaultLastWeek,
  defaultSpan,
  isSpanless,
  NO_SPAN,
  readTerms,
  withPrizeWeeks,
  type Terms,
} from './terms.ts';
import { checkWeekEdits } from './week-edits.ts';
import { describeNewTiebreakers, withWeekMarks } from './week-marks.ts';
import { spanOfLabel, type WeekSpan } from './weeks.ts';

interface PoolEditContext<G> extends EditContext {
  pool: EditContext['pool'] & Terms;
  games: readonly G[];
  maxPoolSize: number;
  practice: boolean;
  fixtureOf?: FixtureOf;
}

/** Unless somebody chose them, the first and last weeks follow the games until the first entry. */
function spanAfter(
  input: PoolChanges,
  terms: Terms,
  games: ScheduledGame[],
  context: PoolEditContext<StoredGame>,
): WeekSpan {
  if (isSpanless(terms)) return NO_SPAN;
  const { pool } = context;
  const entered = pool.currentParticipants > 0;
  const sameStart = terms.firstWeek === spanOfLabel(pool.week).firstWeek;
  const stated =
    input.lastWeek ?? (terms.week === pool.week ? null : spanOfLabel(terms.week).lastWeek);
  const chosenBefore =
    input.lastWeek === undefined && pool.lastWeek !== defaultLastWeek(pool, context.games);
  if (!entered && !stated && !chosenBefore) return defaultSpan(terms, games);
  return {
    firstWeek: entered && sameStart ? pool.firstWeek : terms.firstWeek,
    lastWeek: stated ?? pool.lastWeek,
  };
}

function refuseFrozen(frozen: FieldErrors) {
  const [first] = Object.values(frozen);
  if (first) throw conflict('terms_frozen', first, frozen);
}

/** Guesses were made about two teams, so other teams under the same id are another game. */
function sameTiebreaker(
  terms: Terms,
  before: readonly ScheduledGame[],
  after: readonly ScheduledGame[],
) {
  const [old, next] = [before, after].map((games) =>
    games.find(({ isTiebreaker }) => isTiebreaker),
  );
  if (!old || !next) return old === next;
  return old.gameId === next.gameId && sameMatchup(typeOf(terms).league, old, next);
}

export function planEdit<G extends StoredGame>(input: PoolChanges, context: PoolEditContext<G>) {
  const { pool, games: stored, now } = context;
  const entered = pool.currentParticipants;
  const chosen = readTerms(input, input.poolType ?? pool.poolType, pool);
  const { league } = typeOf(chosen);
  const schedule = readSchedule(
    chosen,
    input.games ? completeGames(input.games, context, league) : stored,
    stored,
  );
  const spanned = { ...chosen, ...spanAfter(input, chosen, schedule, context) };
  const terms = entered > 0 ? spanned : withPrizeWeeks(spanned, schedule);
  const games = withWeekMarks(terms, withTiebreaker(terms, withoutRepeats(schedule)), context);
  const edits = diffGames(stored, games, league, terms.rounds);
  const changed = changedTerms(pool, terms);
  if (entered > 0) refuseFrozen(changed);
  if (entered > 0 && context.slots.length > 0 && terms.tournament !== pool.tournament)
    refuseFrozen({ tournament: 'Where the teams come from cannot change once someone has joined' });
  // The creation fee and the limit on free pools are both settled when a pool is made.
  if (changed.free) refuseFrozen({ free: 'A pool cannot change between free and paid' });

  const retimed =
    edits.length > 0 || terms.entryDeadline?.getTime() !== pool.entryDeadline?.getTime();
  const faults = {
    ...termFaults(terms, {
      form: 'edit',
      maxPoolSize: Math.max(context.maxPoolSize, pool.maxParticipants),
      sponsored: input.sponsoredPool ?? pool.sponsoredPrizeAmount > 0,
      listsPlaces: input.prizePlaces !== undefined,
    }),
    ...(terms.maxParticipants < entered && {
      maxParticipants: `${countOf(entered, 'participant')} have already joined`,
    }),
    ...(entered === 0 && (retimed || 'week' in changed) && unjoinableFaults({ terms, games }, now)),
    ...repeatedGameFaults(schedule, { league, stored }),
    ...scheduleFaults(terms, schedule, context),
    ...(entered === 0 && optionFaults(terms, schedule)),
  };
  if (Object.keys(faults).length > 0) throw invalidFields(faults);

  const slotEdits = edits.filter(({ lineOnly }) => !lineOnly);
  checkSlotEdits(slotEdits, context);
  checkLineEdits(edits, context);
  checkRoundEdits(slotEdits, games, context);
  checkWeekEdits(games, context);
  if (entered > 0 && stored.length > 0 && games.length === 0)
    refuseFrozen({ games: 'A pool cannot be left without games once someone has joined' });
  // A pool of rounds gets its tiebreaker game with its last round, and takes no guess until then.
  const awaited =
    entered > 0 &&
    terms.rounds.length > 0 &&
    !stored.some((game) => game.isTiebreaker) &&
    games.every(({ isTiebreaker, week }) => !isTiebreaker || week === terms.rounds.at(-1)?.name);
  const newTiebreaker = !awaited && !sameTiebreaker(terms, stored, games);
  if (entered > 0 && newTiebreaker)
    refuseFrozen({ games: 'The tiebreaker game cannot change once someone has joined' });
  return {
    terms,
    games,
    edits,
    changes: [...edits.map(({ message }) => message), ...describeNewTiebreakers(stored, games)],
    newTiebreaker,
    newTerms: newTiebreaker || Object.keys(changed).length > 0,
  };
}
