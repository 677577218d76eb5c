import { groupBy } from '../collections.ts';
import { typeOf } from '../pool-types/registry.ts';
import { conflict, invalidFields, type FieldErrors } from '../problem.ts';
import type { GameInput, PoolEdit } from '../protocol/pool-input.ts';
import type { League } from '../sports/teams.ts';
import { countOf } from '../text.ts';
import { formatTime } from '../time/display.ts';
import { changedTerms } from './frozen-terms.ts';
import { diffGames } from './game-edits.ts';
import { matchupName, scheduledLock, type Game } from './games.ts';
import { checkLineEdits } from './lines.ts';
import { unjoinableFaults } from './new-pool.ts';
import {
  linkGame,
  readSchedule,
  sameMatchup,
  scheduleFaults,
  withoutRepeats,
  withTiebreaker,
  type FixtureOf,
  type ScheduledGame,
} from './schedule.ts';
import { checkSlotEdits, type EditContext } from './slot-edits.ts';
import { termFaults } from './term-faults.ts';
import { defaultFirstWeek, defaultLastWeek, readTerms, type Terms } from './terms.ts';
import { spanOfLabel, type WeekSpan } from './weeks.ts';

type Stored = Game & ScheduledGame;

interface PoolEditContext<G> extends EditContext {
  pool: EditContext['pool'] & Terms;
  games: readonly G[];
  maxPoolSize: number;
  practice: boolean;
  fixtureOf?: FixtureOf;
}

/**
 * Which stored game each sent one is: by row id, by `gameId`, or as the same meeting in the same
 * week. So a new id neither clears picks nor gets round a frozen line or a lock.
 */
function storedFinder(sent: readonly GameInput[], stored: readonly Stored[], league?: League) {
  const byId = new Map(stored.map((game) => [game.id, game]));
  const byGameId = new Map(stored.map((game) => [game.gameId, game]));
  const found = new Map(
    sent.map((game) => [game, byId.get(game.id ?? '') ?? byGameId.get(game.gameId)]),
  );
  const named = new Set(found.values());
  const unnamed = groupBy(
    stored.filter((game) => !named.has(game)),
    ({ week }) => week,
  );
  for (const [game, old] of found) {
    const inWeek = unnamed.get(game.week ?? '') ?? [];
    const at = old ? -1 : inWeek.findIndex((other) => sameMatchup(league, other, game));
    if (at >= 0) found.set(game, inWeek.splice(at, 1)[0]);
  }
  return (game: GameInput) => found.get(game);
}

/** What a sent game leaves out, it keeps. */
function completeGames(
  sent: readonly GameInput[],
  { games: stored, fixtureOf, byAdmin }: PoolEditContext<Stored>,
  league?: League,
): GameInput[] {
  const storedAs = storedFinder(sent, stored, league);
  // By game, not by row: a game that is imported again comes without its flag.
  const flagged = new Set(sent.filter(({ isTiebreaker }) => isTiebreaker).map(storedAs));
  return sent.map((game) => {
    const old = storedAs(game);
    if (!old) return linkGame(game, fixtureOf);
    const sameTeams = sameMatchup(league, old, game);
    const retimed = old.gameTime.getTime() !== game.gameTime.getTime();
    const completed = {
      ...game,
      gameId: old.gameId,
      fixtureId: sameTeams ? old.fixtureId : null,
      week: game.week ?? old.week,
      spread: game.spread === undefined && sameTeams ? old.spread : game.spread,
      timeConfirmed: game.timeConfirmed ?? (retimed || old.timeConfirmed),
      isTiebreaker: flagged.size > 0 ? flagged.has(old) : (game.isTiebreaker ?? old.isTiebreaker),
    };
    const untouched = sameTeams && !retimed && +old.pickDeadline === +game.pickDeadline;
    if (untouched) return completed;
    const linked = linkGame(completed, fixtureOf);
    if (byAdmin && retimed && scheduledLock(linked) < scheduledLock(completed)) {
      const starts = `${matchupName(old)} is a real fixture that starts ${formatTime(linked.pickDeadline)}`;
      throw conflict('edit_refused', `${starts}. Move it on the Fixtures page`);
    }
    return linked;
  });
}

/** A span that nobody chose follows the games, until the first entry fixes it. */
function spanAfter(
  input: PoolEdit,
  terms: Terms,
  games: ScheduledGame[],
  context: PoolEditContext<Stored>,
): WeekSpan {
  const { pool } = context;
  const entered = pool.currentParticipants > 0;
  const sameStart = terms.firstWeek === spanOfLabel(pool.week).firstWeek;
  const stated =
    input.lastWeek ?? (terms.week === pool.week ? null : spanOfLabel(terms.week).lastWeek);
  const chosenBefore =
    input.lastWeek === undefined && pool.lastWeek !== defaultLastWeek(pool, context.games);
  if (!entered && !stated && !chosenBefore) {
    return { firstWeek: defaultFirstWeek(terms, games), lastWeek: defaultLastWeek(terms, games) };
  }
  return {
    firstWeek: entered && sameStart ? pool.firstWeek : terms.firstWeek,
    lastWeek: stated ?? pool.lastWeek,
  };
}

function refuseIfAny(frozen: FieldErrors) {
  const [first] = Object.values(frozen);
  if (first) throw conflict('terms_frozen', first, frozen);
}

/** Guesses were made about two teams, so other teams under the same id are another game. */
function sameTiebreaker(terms: Terms, ...schedules: (readonly ScheduledGame[])[]) {
  const [old, next] = schedules.map((games) => games.find(({ isTiebreaker }) => isTiebreaker));
  if (!old || !next) return old === next;
  return old.gameId === next.gameId && sameMatchup(typeOf(terms).league, old, next);
}

/** Checks a request to edit a pool, and says what it changes. */
export function planEdit<G extends Stored>(input: PoolEdit, context: PoolEditContext<G>) {
  const { pool, games: stored, now } = context;
  const entered = pool.currentParticipants;
  const chosen = readTerms(input, input.poolType ?? pool.poolType, pool);
  const { league } = typeOf(chosen);
  const schedule = readSchedule(
    chosen,
    input.games ? completeGames(input.games, context, league) : stored,
  );
  const terms = { ...chosen, ...spanAfter(input, chosen, schedule, context) };
  const games = withTiebreaker(terms, withoutRepeats(schedule));
  const edits = diffGames(stored, games, league);
  const changed = changedTerms(pool, terms);
  if (entered > 0) refuseIfAny(changed);

  const retimed =
    edits.length > 0 || terms.entryDeadline?.getTime() !== pool.entryDeadline?.getTime();
  const faults = {
    ...termFaults(terms, {
      form: 'edit',
      maxPoolSize: Math.max(context.maxPoolSize, pool.maxParticipants),
      sponsored: input.sponsoredPool ?? pool.sponsoredPrizeAmount > 0,
    }),
    ...(terms.maxParticipants < entered && {
      maxParticipants: `${countOf(entered, 'participant')} have already joined`,
    }),
    ...(entered === 0 && (retimed || 'week' in changed) && unjoinableFaults({ terms, games }, now)),
    ...scheduleFaults(terms, schedule, context),
  };
  if (Object.keys(faults).length > 0) throw invalidFields(faults);

  checkSlotEdits(
    edits.filter(({ lineOnly }) => !lineOnly),
    context,
  );
  checkLineEdits(edits, context);
  if (entered > 0 && stored.length > 0 && games.length === 0)
    refuseIfAny({ games: 'A pool cannot be left without games once someone has joined' });
  const newTiebreaker = !sameTiebreaker(terms, stored, games);
  if (entered > 0 && newTiebreaker)
    refuseIfAny({ games: 'The tiebreaker game cannot change once someone has joined' });
  return {
    terms,
    games,
    edits,
    newTiebreaker,
    newTerms: newTiebreaker || Object.keys(changed).length > 0,
  };
}
