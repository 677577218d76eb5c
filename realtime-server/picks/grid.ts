import type { z } from 'zod';
import { groupBy, sum } from '#domain/collections.ts';
import { isRevealed, type Slot } from '#domain/pools/slots.ts';
import type { gridQuery } from '#domain/protocol/picks.ts';
import type { SharedPick } from '#domain/protocol/sheets.ts';
import type { Viewer } from '../accounts/sessions.ts';
import { ENTRANTS, findEntry, type Entrant } from '../entries/queries.ts';
import type { Play } from '../mechanics/engine.ts';
import type { Db } from '../platform/database/database.ts';
import { sql } from '../platform/database/sql.ts';
import { pageOf } from '../platform/http/paging.ts';
import type { Site } from '../platform/site.ts';
import { memberPool } from '../pools/access.ts';
import { loadPlay, slotsOf } from '../pools/play.ts';
import { advancePool } from '../pools/sweep.ts';

export type GridQuery = z.output<typeof gridQuery>;

const HIDDEN = "Other players' picks are hidden until they lock.";
const HIDDEN_FROM_ADMIN = 'You are playing in this pool, so picks are hidden until they lock.';

/** An administrator sees unlocked picks only in a pool that they have not entered. */
async function seesEverything(db: Db, { pool }: Play, viewer: Viewer | null) {
  return viewer !== null && viewer.isAdmin && !(await findEntry(db, pool.id, viewer.id));
}

/** A page of entrants with their picks, hidden ones included. */
export async function readPage(db: Db, play: Play, slots: Slot[], query: GridQuery) {
  const onlyOne = query.entryId ? sql`and e.id = ${query.entryId}` : sql``;
  const rows = await db.rows<Entrant>(sql`
    ${ENTRANTS} where e.pool_id = ${play.pool.id} and e.seat > ${query.cursor ?? 0} ${onlyOne}
    order by e.seat limit ${query.limit + 1}`);
  const { items: entrants, nextCursor } = pageOf(rows, query.limit, ({ seat }) => seat);
  const entryIds = entrants.map(({ id }) => id);
  return { entrants, picks: await play.engine.readPicks(db, play, entryIds, slots), nextCursor };
}

/** The one filter between an entrant's picks and anybody else's eyes. */
export async function readGrid(db: Db, play: Play, viewer: Viewer | null, query: GridQuery) {
  const { pool, engine } = play;
  const all = slotsOf(play);
  const slots = all.filter(({ week }) => query.week === undefined || week === query.week);
  const everything = await seesEverything(db, play, viewer);
  const shown = new Set(all.flatMap((s) => (everything || isRevealed(s, pool) ? s.key : [])));
  const guessesShown = all.some((slot) => slot.isTiebreaker && shown.has(slot.key));

  const { entrants, picks: stored, nextCursor } = await readPage(db, play, slots, query);
  const picksOf = groupBy(stored, ({ participantId }) => participantId);

  const picks = entrants.flatMap(({ id, userId, username, tiebreakerPick }): SharedPick[] => {
    const own = userId === viewer?.id;
    const about = {
      userId,
      username,
      user: { id: userId, username },
      tiebreakerPick: own || guessesShown ? tiebreakerPick : null,
    };
    const visible = (picksOf.get(id) ?? []).filter(({ slot }) => own || shown.has(slot));
    return visible.map((pick) => ({ ...pick, ...about }));
  });

  const why = viewer?.isAdmin ? HIDDEN_FROM_ADMIN : HIDDEN;
  const hidden = slots.every(({ key }) => shown.has(key)) ? null : why;
  const counts = await engine.countPicks(
    db,
    play,
    slots.filter(({ key }) => shown.has(key)),
  );
  return { picks, entrants, submitted: sum([...counts.values()]), hidden, nextCursor };
}

export async function gridForMember(
  { db, clock }: Site,
  poolId: string,
  viewer: Viewer,
  query: GridQuery,
) {
  const { dueAt } = await memberPool(db.reader(), poolId, viewer);
  // Someone who looks the moment after a lock need not wait for the sweep.
  if (dueAt && dueAt <= clock.now()) await advancePool(db, poolId);
  return db.snapshot(async (view) =>
    readGrid(view, await loadPlay(view, await memberPool(view, poolId, viewer)), viewer, query),
  );
}
