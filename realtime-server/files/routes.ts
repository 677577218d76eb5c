import { readGames } from '#domain/files/schedule/read-games.ts';
import { leagueOfType } from '#domain/files/schedule/team-names.ts';
import { mechanicOf } from '#domain/mechanics/registry.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { invalid } from '#domain/problem.ts';
import type { fileRoutes } from '#domain/protocol/files.ts';
import type { Handlers } from '../platform/http/handlers.ts';
import { visiblePool } from '../pools/access.ts';
import { loadPlay } from '../pools/play.ts';
import { requireGrader } from '../results/authority.ts';
import { readScheduleFile } from './read-schedule-file.ts';
import { readSheets } from './read-sheets.ts';

export const fileHandlers: Handlers<typeof fileRoutes> = {
  async 'POST /api/schedules/preview'({ query: { poolType, ...answers }, body }) {
    const league = answers.league ?? (poolType && leagueOfType(poolType));
    return readGames(await readScheduleFile(body), { ...answers, league });
  },

  async 'POST /api/setups/preview'({ query, body }) {
    const { setup } = mechanicOf(query);
    const type = typeOf(query);
    if (!setup) throw invalid('poolType', `${type.name} has no field of teams`);
    return setup.readFile(await readSheets(body), type);
  },

  async 'POST /api/pools/:id/results/preview'({ site, viewer, params, query, body }) {
    const db = site.db.reader();
    const play = await loadPlay(db, await visiblePool(db, params.id, viewer));
    requireGrader(play.pool, viewer);
    const read = await play.engine.readResultsFile?.(db, play, await readSheets(body), query.week);
    if (!read) throw invalid('file', `${typeOf(play.pool).name} takes no file of results`);
    return read;
  },
};
