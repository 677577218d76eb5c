import { leagueOfType } from '#domain/files/schedule/team-names.ts';
import type { fileRoutes } from '#domain/protocol/files.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { SportsSite } from '../site.ts';
import { uploadReaderOf } from './read-upload.ts';

export const fileHandlers: Handlers<typeof fileRoutes, SportsSite> = {
  'POST /api/schedules/preview'(sent) {
    const { poolType, ...answers } = sent.query;
    const league = answers.league ?? (poolType && leagueOfType(poolType));
    return uploadReaderOf(sent)('schedule', { ...answers, league }, sent.site.clock.now());
  },

  'POST /api/setups/preview': (sent) =>
    uploadReaderOf(sent)('setup', { poolType: sent.query.poolType }),
};
