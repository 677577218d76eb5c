import type { eliminationRoutes } from '#domain/mechanics/elimination/routes.ts';
import { TEAM_RESULTS } from '#domain/mechanics/elimination/weeks.ts';
import { wasPlayed, weekName } from '#domain/pools/weeks.ts';
import { forbidden, invalid, notFound } from '#domain/problem.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { sliceOf } from '#server/platform/http/paging.ts';
import type { Viewer } from '#server/platform/site.ts';
import { followWaitingNews } from '#server/pools/fixtures/follow.ts';
import { gridForMember, poolUpToDate } from '#server/pools/picks/grid.ts';
import { buyFromBalance } from '#server/pools/purchases/purchase.ts';
import { visiblePool } from '#server/pools/records/access.ts';
import { findOwnEntry } from '#server/pools/records/entrants.ts';
import type { PoolsSite } from '#server/pools/site.ts';
import { submitSheet } from '../../picks/submit.ts';
import { WeeklyPick } from './entities.ts';
import { offerRebuy, rebuy } from './rebuy.ts';
import { countVotes, voteToSplit } from './split.ts';

type Sender = { site: PoolsSite; viewer: Viewer; entryId: string | undefined };

async function savePick(
  { site, viewer, entryId }: Sender,
  poolId: string,
  week: string,
  team: string,
) {
  const sheet = await submitSheet(site, poolId, viewer, {
    entryId,
    body: { picks: [{ week, pick: team }] },
  });
  const pick = sheet.picks.find((saved) => saved.week === week);
  if (!pick) throw invalid('week', `${week} is not one of this pool's weeks`);
  return { ...sheet, pick };
}

export const eliminationHandlers: Handlers<typeof eliminationRoutes, PoolsSite> = {
  'POST /api/pools/:id/picks': ({ site, viewer, params, query, body }) =>
    savePick({ site, viewer, entryId: query.entryId }, params.id, body.week, body.pick),

  async 'PUT /api/pools/:id/picks/:pickId'({ site, viewer, params, body }) {
    const db = site.db.reader();
    const pool = await visiblePool(db, params.id, viewer);
    const old = await db.em.findOne(WeeklyPick, params.pickId);
    if (!old) throw notFound('Pick');
    const entryId = old.participantId;
    if (!(await findOwnEntry(db, pool.id, viewer.id, entryId)))
      throw forbidden('This pick is not yours');
    return savePick({ site, viewer, entryId }, pool.id, weekName(old.week), body.pick);
  },

  async 'GET /api/pools/:id/weekly-results'({ site, viewer, params, query }) {
    const { picks, entrants, nextCursor } = await gridForMember(site, params.id, viewer, query);
    const outIn = new Map(entrants.map(({ id, eliminatedWeek }) => [id, eliminatedWeek]));
    const played = picks.filter(({ participantId, week }) =>
      wasPlayed(week, outIn.get(participantId)),
    );
    return {
      results: played.map(({ week, participantId, userId, pick, automatic, result }) => ({
        week,
        entryId: participantId,
        userId,
        pick,
        automatic,
        result: TEAM_RESULTS.find((known) => known === result) ?? 'pending',
      })),
      participants: entrants.map((entrant) => ({
        entryId: entrant.id,
        userId: entrant.userId,
        username: entrant.username,
        teamName: entrant.teamName,
        eliminated: entrant.eliminatedWeek !== null,
        eliminatedWeek: entrant.eliminatedWeek,
        rebuyWeek: entrant.rebuyWeek,
        spareLivesLost: entrant.spareLivesLost ?? [],
      })),
      nextCursor,
    };
  },

  async 'GET /api/pools/:id/eliminations'({ site, viewer, params, query }) {
    const pool = await visiblePool(site.db.reader(), params.id, viewer);
    const table = await site.standings.tableOf(pool);
    const { items, nextCursor } = sliceOf(table.rows, query);
    return {
      eliminations: items.map(({ entryId, userId, eliminated, score }) => ({
        entryId,
        userId,
        eliminated,
        score,
      })),
      nextCursor,
    };
  },

  'GET /api/pools/:id/rebuy-status/:userId': ({ site, viewer, params, query }) =>
    site.db.snapshot(async (db) => {
      const pool = await visiblePool(db, params.id, viewer);
      const offer = await offerRebuy(db, pool, {
        userId: viewer.id,
        entryId: query.entryId ?? null,
      });
      const open = 'sats' in offer ? offer : undefined;
      return {
        canRebuy: open !== undefined,
        entryFee: pool.entryFee,
        deadline: weekName(pool.rebuyDeadlineWeek),
        closesAt: open?.closesAt?.toISOString() ?? null,
        takesBack: open?.takesBack ?? false,
        outAgainIn: open?.outAgainIn ?? null,
        reason: 'refusal' in offer ? offer.refusal.message : null,
      };
    }),

  async 'GET /api/pools/:id/split'({ site, viewer, params }) {
    const pool = await poolUpToDate(site, params.id, viewer);
    const { reason, rows } = await site.counts.of(countVotes, pool);
    return { reason, survivors: rows };
  },

  async 'PUT /api/pools/:id/split'({ site, viewer, params, body }) {
    await site.limits.spend('seatChanges', viewer.id);
    await followWaitingNews(site.db, params.id);
    return site.db.transaction((tx) => voteToSplit(tx, params.id, viewer, body.agree));
  },

  'POST /api/pools/:id/rebuy': async (call) => ({
    message: rebuy.receipt((await buyFromBalance(call, rebuy, call.query)).pool),
  }),
};
