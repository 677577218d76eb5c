import { squaresRoutes } from '#domain/mechanics/squares/routes.ts';
import { requireRight } from '#domain/pools/policy.ts';
import { conflict } from '#domain/problem.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { noteLocks } from '../../lifecycle/reveal.ts';
import { advanceIfDue } from '../../lifecycle/sweep.ts';
import { beginEdit, finishEdit, logChanges } from '../../manage/edit-steps.ts';
import { visiblePool } from '../../records/access.ts';
import type { PoolsSite } from '../../site.ts';
import { loadPoolOf } from '../load-pool.ts';
import { presentSquares } from './board.ts';
import { squaresEngine } from './engine.ts';

export const squaresHandlers: Handlers<typeof squaresRoutes, PoolsSite> = {
  async 'GET /api/pools/:id/squares'({ site, viewer, params }) {
    const { id, dueAt } = await visiblePool(site.db.reader(), params.id, viewer);
    // Someone who looks the moment after sales close need not wait for the sweep to draw.
    if (dueAt && dueAt <= site.clock.now()) await advanceIfDue(site.db, id);
    return site.db.snapshot(async (db) => {
      const { board, games } = await loadPoolOf(
        db,
        await visiblePool(db, id, viewer),
        squaresEngine,
      );
      return presentSquares(board, games);
    });
  },

  'POST /api/pools/:id/squares/draw': ({ site, viewer, params }) =>
    site.db.transaction(async (tx) => {
      const pool = await beginEdit(tx, params.id, viewer);
      requireRight(viewer, 'edit_terms', pool);
      const loaded = await loadPoolOf(tx, pool, squaresEngine);
      if (pool.currentParticipants === 0)
        throw conflict('no_entrants', 'No square has been taken yet');
      if (!loaded.board.grid.digits) {
        const locks = noteLocks(loaded);
        pool.entryDeadline = tx.now();
        await logChanges(tx, pool, viewer, ['Closed sales']);
        await finishEdit(tx, loaded, viewer, [], locks);
      }
      return presentSquares(loaded.board, loaded.games);
    }),
};
