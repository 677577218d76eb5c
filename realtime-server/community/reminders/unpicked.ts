import { groupBy, sum } from '#domain/collections.ts';
import { lockTime, openWeeks, weeksLockingNext, type OpenWeek } from '#domain/pools/open-weeks.ts';
import { firstLock, isLocked, type Slot } from '#domain/pools/slots.ts';
import { isInPlay } from '#domain/pools/status.ts';
import { weeksOf } from '#domain/pools/weeks.ts';
import type { Db } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { Viewer } from '#server/platform/site.ts';
import type { LoadedPool, Unpicked } from '#server/pools/mechanics/engine.ts';
import { gamesOf, slotsOf } from '#server/pools/mechanics/loaded-pool.ts';
import type { LoadedPoolCache } from '#server/pools/picks/pool-cache.ts';
import { notAnEntrant } from '#server/pools/picks/sheet.ts';
import { visiblePool } from '#server/pools/records/access.ts';
import type { Entrant } from '#server/pools/records/entrants.ts';
import { Entry } from '#server/pools/records/entry.ts';
import { idsOf, userIdsOf } from '#server/pools/records/ids.ts';

export const openWeeksOf = (loaded: LoadedPool, now: Date) =>
  isInPlay(loaded.pool.status) ? openWeeks(slotsOf(loaded), loaded.pool, now) : [];

async function unpickedIn(db: Db, loaded: LoadedPool, ids: string[], weeks: OpenWeek[]) {
  const found: Unpicked[][] = [];
  for (const week of weeks) found.push(await loaded.engine.counts.unpicked(db, loaded, ids, week));
  return found.flat();
}

export type Recipient = Pick<Entrant, 'id' | 'userId' | 'joinedAt' | 'teamName' | 'username'>;

/** One transaction reads and reminds at most this many people at a time. */
export const BATCH = 500;

/** Reads the live entries of the next batch of people. `last` is null once none are left. */
export async function recipientsAfter(db: Db, poolId: string, userId: string) {
  const playing = sql`pool_id = ${poolId} and eliminated_week is null`;
  const entrants = await db.rows<Recipient>(sql`
    select e.id, user_id, joined_at, team_name, username
    from pool_participants e join users u on u.id = user_id
    where ${playing} and user_id in (
      select distinct user_id from pool_participants where ${playing} and user_id > ${userId}
      order by user_id limit ${BATCH})
    order by user_id, seat`);
  return { entrants, last: [...new Set(userIdsOf(entrants))][BATCH - 1] ?? null };
}

/** Finds each person's picks to make in their most pressing week, over the entries that count. */
export async function picksOwed(
  db: Db,
  loaded: LoadedPool,
  entrants: Recipient[],
  weeks: OpenWeek[],
  counts: (entrant: Recipient, firstUnpicked: Slot) => boolean = () => true,
) {
  const bySlot = (a: { slot: Slot }, b: { slot: Slot }) => lockTime(a.slot) - lockTime(b.slot);
  const unpicked = (await unpickedIn(db, loaded, idsOf(entrants), weeks)).toSorted(bySlot);
  const unpickedBy = groupBy(unpicked, ({ entryId }) => entryId);
  const behind = entrants.flatMap((entrant) => {
    const first = unpickedBy.get(entrant.id)?.[0];
    return first && counts(entrant, first.slot) ? { ...entrant, ...first } : [];
  });
  return [...groupBy(behind.toSorted(bySlot), ({ userId }) => userId)].flatMap(([userId, own]) => {
    const slot = own[0]?.slot;
    const inWeek = own.filter((one) => one.slot.week === slot?.week);
    const named = loaded.pool.entriesPerUser > 1 ? inWeek : [];
    const entries = named.map(({ teamName, username }) => teamName ?? username);
    return slot ? { userId, slot, entries, count: sum(inWeek.map(({ count }) => count)) } : [];
  });
}

/** Call it in a snapshot, as the cache of loaded pools requires. */
export async function readUnpicked(
  db: Db,
  cache: LoadedPoolCache,
  poolId: string,
  viewer: Viewer,
  entryId?: string,
) {
  const pool = await visiblePool(db, poolId, viewer);
  const own = await db.em.find(Entry, { poolId, userId: viewer.id }, { orderBy: { seat: 'asc' } });
  const loaded = await cache.at(db, poolId, pool.playVersion);
  const weeks = weeksLockingNext(openWeeksOf(loaded, db.now()));
  const playing = own.filter(({ eliminatedWeek }) => eliminatedWeek === null);
  const unpicked = await unpickedIn(db, loaded, idsOf(playing), weeks);
  const stateOf = (entry: Entry) => {
    const missing = unpicked.filter((one) => one.entryId === entry.id);
    return {
      weeks: playing.includes(entry) ? weeks.map(([{ week }]) => week) : [],
      count: sum(missing.map(({ count }) => count)),
      locksAt: firstLock(missing.map(({ slot }) => slot))?.toISOString() ?? null,
    };
  };
  const isOpenNext = (slot: Pick<Slot, 'week' | 'locksAt'>) =>
    weeks.some(([{ week }]) => week === slot.week) && !isLocked(slot, pool, db.now());
  const asksSeason = slotsOf(loaded).some((slot) => slot.isTiebreaker && isOpenNext(slot));
  const asksWeeks = weeksOf(
    gamesOf(loaded).filter((game) => game.isWeekTiebreaker && isOpenNext(game)),
  );
  const lacksGuess = ({ tiebreakerPick, weekGuesses }: Entry) =>
    (asksSeason && tiebreakerPick === null) ||
    asksWeeks.some((week) => (weekGuesses?.[week] ?? null) === null);
  const asked = own.find(({ id }) => id === (entryId ?? id));
  if (!asked) throw notAnEntrant(entryId);
  return {
    ...stateOf(asked),
    entries: own.map((entry) => ({
      entryId: entry.id,
      ...stateOf(entry),
      tiebreaker: playing.includes(entry) && lacksGuess(entry),
    })),
  };
}

const MOST_POOLS_CHECKED = 150;

/** Lists the pools in which someone has a pick or a guess to make, or was offered a rebuy. Call it in a snapshot. */
export async function poolsOwed(db: Db, cache: LoadedPoolCache, viewer: Viewer) {
  const open = await db.rows<{ id: string }>(sql`
    select id from pools where next_lock_at is not null and status in ('active', 'full') and id in (
      select pool_id from pool_participants where user_id = ${viewer.id} and eliminated_week is null)
    order by next_lock_at limit ${MOST_POOLS_CHECKED}`);
  const mayRebuy = await db.rows<{ id: string }>(sql`
    select distinct n.pool_id as id from notifications n
      join pool_participants e on (e.pool_id, e.user_id) = (n.pool_id, n.user_id)
      join pools p on p.id = n.pool_id and p.status in ('active', 'full')
    where n.user_id = ${viewer.id} and n.type = 'rebuy_open' and e.eliminated_week is not null
      and (n.until is null or n.until > ${db.now()})
    limit ${MOST_POOLS_CHECKED}`);
  const owed = new Set(idsOf(mayRebuy));
  for (const { id } of open) {
    const { entries } = await readUnpicked(db, cache, id, viewer);
    if (entries.some(({ count, tiebreaker }) => count > 0 || tiebreaker)) owed.add(id);
  }
  return [...owed];
}
