import type { z } from 'zod';
import { groupBy, sum } from '#domain/collections.ts';
import { isRevealed, type Slot } from '#domain/pools/slots.ts';
import type { gridQuery } from '#domain/protocol/picks.ts';
import type { SharedPick } from '#domain/protocol/sheets.ts';
import type { Viewer } from '../accounts/sessions.ts';
import { becomeOnlooker, isOnlooker } from '../entries/onlookers.ts';
import { ENTRANTS, hasSeat, type Entrant } from '../entries/queries.ts';
import { slotsOf, type Play } from '../mechanics/engine.ts';
import type { Db } from '../platform/database/database.ts';
import { sql } from '../platform/database/sql.ts';
import { pageOf } from '../platform/http/paging.ts';
import type { Site } from '../platform/site.ts';
import { memberPool } from '../pools/access.ts';
import { loadPlay } from '../pools/play.ts';
import { advancePool } from '../pools/sweep.ts';
import { readInOrder } from './sheet.ts';

export type GridQuery = z.output<typeof gridQuery>;

const HIDDEN = "Other players' picks are hidden until they lock.";
const HIDDEN_FROM_ADMIN = 'You are playing in this pool, so picks are hidden until they lock.';

/** An administrator sees unlocked picks only in a pool that they have not entered. */
async function seesEverything(db: Db, { pool }: Play, viewer: Viewer) {
  return viewer.isAdmin && !(await hasSeat(db, pool.id, viewer.id));
}

/** Stops a read that would show an administrator unlocked picks before that is on record. */
class FirstLook extends Error {}

function anyUnlocked(play: Play, picks: SharedPick[], entrants: Entrant[]) {
  const unlocked = slotsOf(play).filter((slot) => !isRevealed(slot, play.pool));
  const keys = new Set(unlocked.map(({ key }) => key));
  const anyGuess = entrants.some(({ tiebreakerPick }) => tiebreakerPick !== null);
  return (
    picks.some(({ slot }) => keys.has(slot)) ||
    (anyGuess && unlocked.some(({ isTiebreaker }) => isTiebreaker))
  );
}

export const slotsIn = (play: Play, week: string | undefined) =>
  slotsOf(play).filter((slot) => week === undefined || slot.week === week);

/** A page of entrants with their picks, hidden ones included. */
async function readPage(db: Db, play: Play, slots: Slot[], query: GridQuery) {
  const onlyOne = query.entryId ? sql`and e.id = ${query.entryId}` : sql``;
  const rows = await db.rows<Entrant>(sql`
    ${ENTRANTS} where e.pool_id = ${play.pool.id} and e.seat > ${query.cursor ?? 0} ${onlyOne}
    order by e.seat limit ${query.limit + 1}`);
  const { items: entrants, nextCursor } = pageOf(rows, query.limit, ({ seat }) => seat);
  const entryIds = entrants.map(({ id }) => id);
  return { entrants, picks: await readInOrder(db, play, entryIds, slots), nextCursor };
}

/** The one filter between an entrant's picks and anybody else's eyes. Call it within `asMember`. */
export async function readVisible(db: Db, play: Play, viewer: Viewer, query: GridQuery) {
  const slots = slotsIn(play, query.week);
  const everything = await seesEverything(db, play, viewer);
  const isShown = (slot: Slot) => everything || isRevealed(slot, play.pool);
  const shown = slots.filter(isShown);
  const shownKeys = new Set(shown.map(({ key }) => key));
  const guessesShown = slotsOf(play).some((slot) => slot.isTiebreaker && isShown(slot));

  const page = await readPage(db, play, slots, query);
  const picksOf = groupBy(page.picks, ({ participantId }) => participantId);
  const entrants = page.entrants.map((entrant) => ({
    ...entrant,
    tiebreakerPick: entrant.userId === viewer.id || guessesShown ? entrant.tiebreakerPick : null,
  }));

  const picks = entrants.flatMap(({ id, userId, username, tiebreakerPick }): SharedPick[] => {
    const about = { userId, username, user: { id: userId, username }, tiebreakerPick };
    return (picksOf.get(id) ?? [])
      .filter(({ slot }) => userId === viewer.id || shownKeys.has(slot))
      .map((pick) => ({ ...pick, ...about }));
  });

  const early = everything && anyUnlocked(play, picks, entrants);
  if (early && !(await isOnlooker(db, play.pool.id, viewer.id))) throw new FirstLook();

  const why = viewer.isAdmin ? HIDDEN_FROM_ADMIN : HIDDEN;
  const hidden = shown.length === slots.length ? null : why;
  return { picks, entrants, shown, hidden, nextCursor: page.nextCursor };
}

/** Runs a read of the pool's picks for one of its members. */
export async function asMember<Result>(
  { db, clock }: Site,
  poolId: string,
  viewer: Viewer,
  read: (db: Db, play: Play) => Promise<Result>,
) {
  const { dueAt } = await memberPool(db.reader(), poolId, viewer);
  // Someone who looks the moment after a lock need not wait for the sweep.
  if (dueAt && dueAt <= clock.now()) await advancePool(db, poolId);
  for (;;) {
    try {
      return await db.snapshot(async (view) =>
        read(view, await loadPlay(view, await memberPool(view, poolId, viewer))),
      );
    } catch (error) {
      if (!(error instanceof FirstLook)) throw error;
      await db.transaction((tx) => becomeOnlooker(tx, poolId, viewer.id));
    }
  }
}

export const gridForMember = (site: Site, poolId: string, viewer: Viewer, query: GridQuery) =>
  asMember(site, poolId, viewer, async (db, play) => {
    const grid = await readVisible(db, play, viewer, query);
    const counts = await play.engine.countPicks(db, play, grid.shown);
    return { ...grid, submitted: sum([...counts.values()]) };
  });

/** Counts by side give picks away too, so they are for revealed slots alone, whoever asks. */
export const splitsForMember = (site: Site, poolId: string, viewer: Viewer, week?: string) =>
  asMember(site, poolId, viewer, async (db, play) => {
    const revealed = slotsIn(play, week).filter((slot) => isRevealed(slot, play.pool));
    if (revealed.length === 0) return [];
    return (await play.engine.splitPicks?.(db, play, revealed)) ?? [];
  });
