import type { z } from 'zod';
import { groupBy, sum } from '#domain/collections.ts';
import { may } from '#domain/pools/policy.ts';
import { isRevealed, type Slot } from '#domain/pools/slots.ts';
import { weekTiebreakerIn } from '#domain/pools/week-marks.ts';
import type { WeekGuesses } from '#domain/pools/weekly.ts';
import { weeksOf } from '#domain/pools/weeks.ts';
import type { gridQuery } from '#domain/protocol/picks.ts';
import type { SharedPick } from '#domain/protocol/sheets.ts';
import type { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { pageOf } from '#server/platform/http/paging.ts';
import type { Viewer } from '#server/platform/site.ts';
import { advanceIfDue } from '../lifecycle/sweep.ts';
import type { LoadedPool } from '../mechanics/engine.ts';
import { loadPool } from '../mechanics/load-pool.ts';
import { gamesOf, picksWantedIn, slotsIn, slotsOf } from '../mechanics/loaded-pool.ts';
import { memberPool } from '../records/access.ts';
import { type Entrant, ENTRANTS, hasSeat } from '../records/entrants.ts';
import { idsOf } from '../records/ids.ts';
import { becomeOnlooker, isOnlooker } from '../records/onlookers.ts';
import type { PoolsSite } from '../site.ts';
import { countFixedPicks } from './counts.ts';
import { readInOrder } from './sheet.ts';

export type GridQuery = z.output<typeof gridQuery>;

const HIDDEN = "Other players' picks are hidden until they lock.";
const HIDDEN_FROM_ADMIN = 'You are playing in this pool, so picks are hidden until they lock.';

/** An administrator sees unlocked picks only in a pool that they have not entered. */
async function seesEverything(db: Db, { pool }: LoadedPool, viewer: Viewer) {
  return may(viewer, 'see_unlocked_picks', pool) && !(await hasSeat(db, pool.id, viewer.id));
}

/** Stops a read that would show an administrator unlocked picks before that is on record. */
class UnrecordedLook extends Error {}

/** An entrant in the grid has only those guesses that the viewer may see. */
export type GridRow = Entrant & { weekGuesses: WeekGuesses };

/** A week's guess is hidden for as long as the picks on its last game are. */
function weeksWithGuessesIn(loaded: LoadedPool, slots: Slot[]) {
  if (!loaded.pool.weeklyTiebreaker) return [];
  const keys = new Set(slots.map(({ key }) => key));
  return weeksOf(slots).filter((week) =>
    keys.has(weekTiebreakerIn(gamesOf(loaded), week)?.id ?? ''),
  );
}

async function weekGuessReader(db: Db, { pool }: LoadedPool, entrants: Entrant[]) {
  const rows = pool.weeklyTiebreaker
    ? await db.rows<{ id: string; weekGuesses: WeekGuesses | null }>(sql`
        select id, week_guesses from pool_participants where id = any(${idsOf(entrants)})`)
    : [];
  const guessesOf = new Map(rows.map(({ id, weekGuesses }) => [id, weekGuesses]));
  return ({ id }: Entrant, weeks: string[]) =>
    Object.fromEntries(
      Object.entries(guessesOf.get(id) ?? {}).filter(([week]) => weeks.includes(week)),
    );
}

function anyUnlocked(loaded: LoadedPool, picks: SharedPick[], entrants: GridRow[]) {
  const unlocked = slotsOf(loaded).filter((slot) => !isRevealed(slot, loaded.pool));
  const keys = new Set(unlocked.map(({ key }) => key));
  const anyGuess = entrants.some(({ tiebreakerPick }) => tiebreakerPick !== null);
  return (
    picks.some(({ slot }) => keys.has(slot)) ||
    weeksWithGuessesIn(loaded, unlocked).some((week) =>
      entrants.some(({ weekGuesses }) => Object.hasOwn(weekGuesses, week)),
    ) ||
    (anyGuess && unlocked.some(({ isTiebreaker }) => isTiebreaker))
  );
}

/** A page reads at most this many picks, unless they are all one entrant's. */
const MAX_PICKS_A_PAGE = 4000;

/** Reads as many entrants as a page could hold if each had picked in every slot that is shown. */
async function readEntrants(db: Db, loaded: LoadedPool, shown: Slot[], query: GridQuery) {
  const fitting = Math.floor(MAX_PICKS_A_PAGE / picksWantedIn(loaded, shown));
  const limit = Math.min(query.limit, Math.max(1, fitting));
  const onlyOne = query.entryId ? sql`and e.id = ${query.entryId}` : sql``;
  const rows = await db.rows<Entrant>(sql`
    ${ENTRANTS} where e.pool_id = ${loaded.pool.id} and e.seat > ${query.cursor ?? 0} ${onlyOne}
    order by e.seat limit ${limit + 1}`);
  return { rows, limit };
}

/** Nothing else decides who sees an entrant's picks. Call it within `readAsMember`. */
export async function readVisiblePicks(
  db: Db,
  loaded: LoadedPool,
  viewer: Viewer,
  query: GridQuery,
) {
  const slots = slotsIn(loaded, query.week);
  const everything = await seesEverything(db, loaded, viewer);
  const isShown = (slot: Slot) => everything || isRevealed(slot, loaded.pool);
  const shown = slots.filter(isShown);
  const guessesShown = slotsOf(loaded).some((slot) => slot.isTiebreaker && isShown(slot));

  const { rows, limit } = await readEntrants(db, loaded, shown, query);
  const isOwn = ({ userId }: Entrant) => userId === viewer.id;
  const readOf = (whose: Entrant[], where: Slot[]) => {
    const entryIds = idsOf(whose);
    return whose.length > 0 && where.length > 0 ? readInOrder(db, loaded, entryIds, where) : [];
  };
  const listed = rows.slice(0, limit);
  const rivals = listed.filter((entrant) => !isOwn(entrant));
  const visible = [
    ...(await readOf(listed.filter(isOwn), slots)),
    ...(await readOf(rivals, shown)),
  ];
  const picksOf = groupBy(visible, ({ participantId }) => participantId);

  const guessesOf = await weekGuessReader(db, loaded, listed);
  const [ownWeeks, shownWeeks] = [weeksOf(slots), weeksWithGuessesIn(loaded, shown)];
  const sheets = rows.map((row) => {
    const { id, userId, username, teamName } = row;
    const weekGuesses = guessesOf(row, isOwn(row) ? ownWeeks : shownWeeks);
    const tiebreakerPick = isOwn(row) || guessesShown ? row.tiebreakerPick : null;
    const about = { userId, username, teamName, user: { id: userId, username }, tiebreakerPick };
    const picks = (picksOf.get(id) ?? []).map((pick): SharedPick => Object.assign(pick, about));
    return { entrant: { ...row, tiebreakerPick, weekGuesses }, picks };
  });
  const page = pageOf(sheets, limit, ({ entrant }) => entrant.seat);
  const entrants = page.items.map(({ entrant }) => entrant);
  const picks = page.items.flatMap((sheet) => sheet.picks);

  const early = everything && anyUnlocked(loaded, picks, entrants);
  if (early && !(await isOnlooker(db, loaded.pool.id, viewer.id))) throw new UnrecordedLook();

  const why = may(viewer, 'see_unlocked_picks', loaded.pool) ? HIDDEN_FROM_ADMIN : HIDDEN;
  const hidden = shown.length === slots.length ? null : why;
  return { picks, entrants, shown, hidden, nextCursor: page.nextCursor };
}

/** Someone who looks the moment after a lock need not wait for the sweep. */
export async function poolUpToDate({ db, clock }: PoolsSite, poolId: string, viewer: Viewer) {
  const pool = await memberPool(db.reader(), poolId, viewer);
  if (!pool.dueAt || pool.dueAt > clock.now()) return pool;
  await advanceIfDue(db, poolId);
  return memberPool(db.reader(), poolId, viewer);
}

type Read<Result> = (db: Db, loaded: LoadedPool) => Promise<Result>;

/** Runs the read again once an administrator's first look at unlocked picks has been recorded. */
async function readRecordingLook<T>(
  { db }: PoolsSite,
  poolId: string,
  viewer: Viewer,
  read: Read<T>,
) {
  for (;;) {
    try {
      return await db.snapshot(async (view) =>
        read(view, await loadPool(view, await memberPool(view, poolId, viewer))),
      );
    } catch (error) {
      if (!(error instanceof UnrecordedLook)) throw error;
      await db.transaction((tx) => becomeOnlooker(tx, poolId, viewer.id));
    }
  }
}

/** Runs a read of the pool's picks for one of its members. */
export async function readAsMember<T>(
  site: PoolsSite,
  poolId: string,
  viewer: Viewer,
  read: Read<T>,
) {
  await poolUpToDate(site, poolId, viewer);
  return readRecordingLook(site, poolId, viewer, read);
}

export async function gridForMember(site: PoolsSite, id: string, viewer: Viewer, query: GridQuery) {
  const pool = await poolUpToDate(site, id, viewer);
  const totals = new Map((await site.counts.of(countFixedPicks, pool, query.week)).rows);
  return readRecordingLook(site, id, viewer, async (db, loaded) => {
    const grid = await readVisiblePicks(db, loaded, viewer, query);
    const rest = grid.shown.filter(({ key }) => !totals.has(key));
    const fresh = rest.length > 0 ? await loaded.engine.counts.bySlot(db, loaded, rest) : undefined;
    const counts = grid.shown.map(({ key }) => totals.get(key) ?? fresh?.get(key) ?? 0);
    return { ...grid, submitted: sum(counts) };
  });
}
