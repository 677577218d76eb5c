import { squaresRoutes } from '#domain/mechanics/squares/routes.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { advanceIfDue } from '../../lifecycle/sweep.ts';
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
};
