import { forgetChoices } from '../choice-lists.ts';
import {
  checkRoundKeepsPoints,
  planRemoval,
  planSeries,
} from '#domain/mechanics/series-prediction/edit.ts';
import type { SeriesInput } from '#domain/mechanics/series-prediction/input.ts';
import type { seriesRoutes } from '#domain/mechanics/series-prediction/routes.ts';
import { possibleLengths } from '#domain/mechanics/series-prediction/series.ts';
import { isLocked } from '#domain/pools/slots.ts';
import { notFound } from '#domain/problem.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Viewer } from '#server/platform/site.ts';
import {
  beginEdit,
  countHeldPicks,
  editContext,
  finishEdit,
} from '#server/pools/manage/edit-steps.ts';
import { resendSheets } from '#server/pools/picks/sheet.ts';
import { visiblePool } from '#server/pools/records/access.ts';
import type { PoolsSite } from '#server/pools/site.ts';
import { loadPoolOf } from '../load-pool.ts';
import { announceBoard } from '../loaded-pool.ts';
import { seriesEngine } from './engine.ts';
import { PlayoffSeries } from './entities.ts';
import { presentAllSeries, presentSeries } from './present.ts';

function named(all: PlayoffSeries[], name: string): PlayoffSeries {
  const series = all.find(({ id, seriesId }) => id === name || seriesId === name);
  if (!series) throw notFound('Series');
  return series;
}

async function clearImpossiblePicks(tx: Tx, series: PlayoffSeries) {
  const cleared = await tx.rows<{ participantId: string }>(sql`
    delete from mlb_playoff_picks where series_id = ${series.id}
      and not (predicted_winner = any(${[series.team1, series.team2]})
        and predicted_games = any(${possibleLengths(series.seriesFormat)}))
    returning participant_id`);
  if (cleared.length > 0) await forgetChoices(tx, series.poolId);
  return cleared.map(({ participantId }) => participantId);
}

async function saveSeries(
  tx: Tx,
  editor: Viewer,
  params: { id: string; seriesId?: string },
  input: SeriesInput,
) {
  const loaded = await loadPoolOf(tx, await beginEdit(tx, params.id, editor), seriesEngine);
  const { pool, board } = loaded;
  const old = params.seriesId === undefined ? undefined : named(board, params.seriesId);
  const { fields, message } = planSeries(input, old, {
    ...editContext(tx, loaded, editor, await countHeldPicks(tx, loaded)),
    all: board,
  });
  if (old && !message) return { series: presentSeries(old) };

  const locksAt = old && isLocked(old, pool, tx.now()) ? old.locksAt : fields.pickDeadline;
  const series = old
    ? Object.assign(old, fields, { locksAt })
    : tx.em.create(PlayoffSeries, { ...fields, locksAt, poolId: pool.id, createdAt: tx.now() });
  if (!old) board.push(series);

  await resendSheets(tx, loaded, await clearImpossiblePicks(tx, series));
  announceBoard(tx, loaded);
  await finishEdit(tx, loaded, editor, message ? [message] : []);
  return { series: presentSeries(series) };
}

export const seriesHandlers: Handlers<typeof seriesRoutes, PoolsSite> = {
  async 'GET /api/pools/:id/mlb-series'({ site, viewer, params }) {
    const db = site.db.reader();
    const pool = await visiblePool(db, params.id, viewer);
    return { series: presentAllSeries(await seriesEngine.loadBoard(db, pool)) };
  },

  'POST /api/pools/:id/mlb-series': ({ site, viewer, params, body }) =>
    site.db.transaction((tx) => saveSeries(tx, viewer, params, body)),

  'PUT /api/pools/:id/mlb-series/:seriesId': ({ site, viewer, params, body }) =>
    site.db.transaction((tx) => saveSeries(tx, viewer, params, body)),

  'DELETE /api/pools/:id/mlb-series/:seriesId': ({ site, viewer, params }) =>
    site.db.transaction(async (tx) => {
      const loaded = await loadPoolOf(tx, await beginEdit(tx, params.id, viewer), seriesEngine);
      const series = named(loaded.board, params.seriesId);
      const held = await countHeldPicks(tx, loaded);
      const context = { ...editContext(tx, loaded, viewer, held), all: loaded.board };
      const message = planRemoval(series, context);
      checkRoundKeepsPoints(series, context);
      tx.em.remove(series);
      loaded.board = loaded.board.filter((other) => other !== series);
      announceBoard(tx, loaded);
      await finishEdit(tx, loaded, viewer, [message]);
      return {};
    }),
};
