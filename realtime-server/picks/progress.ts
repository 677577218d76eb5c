import { groupBy } from '#domain/collections.ts';
import { forbidden } from '#domain/problem.ts';
import type { Viewer } from '../accounts/sessions.ts';
import type { Db } from '../platform/database/database.ts';
import { visiblePool } from '../pools/access.ts';
import { loadPlay, slotsOf } from '../pools/play.ts';
import { readPage, type GridQuery } from './grid.ts';

/** How many picks each entrant has made, which says nothing of what they are. */
export async function readProgress(db: Db, poolId: string, viewer: Viewer, query: GridQuery) {
  const pool = await visiblePool(db, poolId, viewer);
  if (viewer.id !== pool.creatorId && !viewer.isAdmin)
    throw forbidden('Only the pool creator can see who has picked');

  const play = await loadPlay(db, pool);
  const slots = slotsOf(play).filter(
    ({ week, voided }) => !voided && (query.week === undefined || week === query.week),
  );
  const wanted = play.engine.picksWanted?.(play, slots) ?? slots.length;
  const { entrants, picks, nextCursor } = await readPage(db, play, slots, query);
  const picksOf = groupBy(picks, ({ participantId }) => participantId);
  return {
    progress: entrants.map(({ id, userId, username, eliminatedWeek }) => {
      const made = picksOf.get(id)?.length ?? 0;
      return { entryId: id, userId, username, made, wanted: eliminatedWeek ? made : wanted };
    }),
    nextCursor,
  };
}
