import { leagueOfType } from '#domain/files/schedule/team-names.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { requireRight } from '#domain/pools/policy.ts';
import { invalid } from '#domain/problem.ts';
import type { fileRoutes } from '#domain/protocol/files.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { loadPlay } from '#server/pools/mechanics/load-pool.ts';
import { visiblePool } from '#server/pools/records/access.ts';
import { uploadIn } from './read-upload.ts';

export const fileHandlers: Handlers<typeof fileRoutes> = {
  'POST /api/schedules/preview'(sent) {
    const { poolType, ...answers } = sent.query;
    const league = answers.league ?? (poolType && leagueOfType(poolType));
    return uploadIn(sent)('schedule', { ...answers, league }, sent.site.clock.now());
  },

  'POST /api/setups/preview': (sent) => uploadIn(sent)('setup', { poolType: sent.query.poolType }),

  async 'POST /api/pools/:id/results/preview'(sent) {
    const { site, viewer, params, query } = sent;
    const db = site.db.reader();
    const play = await loadPlay(db, await visiblePool(db, params.id, viewer));
    requireRight(viewer, 'enter_results', play.pool);
    const read = await play.engine.readResultsFile?.(db, play, uploadIn(sent), query.week);
    if (!read) throw invalid('file', `${typeOf(play.pool).name} takes no file of results`);
    return read;
  },
};
