import { guessFor } from '#domain/pools/weekly.ts';
import type { pickRoutes } from '#domain/protocol/picks.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { visiblePool } from '../records/access.ts';
import { findOwnEntry } from '../records/entrants.ts';
import type { PoolsSite } from '../site.ts';
import { copySheet } from './copy-sheet.ts';
import { countSides } from './counts.ts';
import { gridForMember, poolUpToDate } from './grid.ts';
import { readProgress } from './progress.ts';
import { readSheet } from './read-sheet.ts';
import { notAnEntrant } from './sheet.ts';
import { submitSheet } from './submit.ts';

type PickHandlers = Handlers<typeof pickRoutes, PoolsSite>;

const save: PickHandlers['PUT /api/pools/:id/sheet'] = ({ site, viewer, params, query, body }) =>
  submitSheet(site, params.id, viewer, { entryId: query.entryId, body });

const ownSheet: PickHandlers['GET /api/pools/:id/sheet'] = ({ site, viewer, params, query }) =>
  site.db.snapshot(async (db) => {
    const entry = await findOwnEntry(db, params.id, viewer.id, query.entryId);
    const sheet = entry && (await readSheet(db, site.loadedPools, entry.id));
    if (sheet) return sheet;
    await visiblePool(db, params.id, viewer);
    throw notAnEntrant(query.entryId);
  });

const grid: PickHandlers['GET /api/pools/:id/picks/all'] = async (call) => {
  const { site, viewer, params, query } = call;
  const { entrants, shown, ...page } = await gridForMember(site, params.id, viewer, query);
  return {
    entrants: entrants.map(
      ({ id: entryId, userId, username, teamName, tiebreakerPick, weekGuesses }) => ({
        entryId,
        userId,
        username,
        teamName,
        tiebreakerPick,
        weekTiebreaker: guessFor(weekGuesses, query.week ?? ''),
      }),
    ),
    shownSlots: shown.map(({ key }) => key),
    ...page,
  };
};

export const pickHandlers: PickHandlers = {
  'GET /api/pools/:id/sheet': ownSheet,
  'GET /api/pools/:id/picks/:userId': ownSheet,
  'GET /api/pools/:id/picks/football-madness/:userId': ownSheet,
  'GET /api/pools/:id/picks/soccer/:userId': ownSheet,
  'GET /api/pools/:id/picks/mlb-playoff/:userId': ownSheet,
  'PUT /api/pools/:id/sheet': save,
  async 'POST /api/pools/:id/sheet/copy'({ site, viewer, params, query, body }) {
    await site.limits.spend('copies', viewer.id);
    return copySheet(site, params.id, viewer, { from: body.from, entryId: query.entryId });
  },
  'POST /api/pools/:id/picks/pickem': save,
  'POST /api/pools/:id/picks/football-madness': save,
  'POST /api/pools/:id/picks/soccer': save,
  'POST /api/pools/:id/picks/mlb-playoff': save,
  'GET /api/pools/:id/picks/all': grid,
  'GET /api/pools/:id/picks/football-madness/all': grid,
  'GET /api/pools/:id/picks/soccer/all': grid,
  'GET /api/pools/:id/picks/mlb-playoff/all': grid,
  'GET /api/pools/:id/progress': ({ site, viewer, params, query }) =>
    site.db.snapshot((db) => readProgress(db, params.id, viewer, query)),
  async 'GET /api/pools/:id/splits'({ site, viewer, params, query }) {
    const pool = await poolUpToDate(site, params.id, viewer);
    return { splits: (await site.counts.of(countSides, pool, query.week)).rows };
  },
  'GET /api/pools/:id/weekly-picks/:week': (call) =>
    grid({ ...call, query: { ...call.query, week: call.params.week } }),
};
