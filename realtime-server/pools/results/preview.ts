import { countAndFirst } from '#domain/protocol/effects.ts';
import type { ResultsBody } from '#domain/protocol/results.ts';
import type { Database } from '#server/platform/database/database.ts';
import type { Viewer } from '#server/platform/site.ts';
import { previewChange } from './effect.ts';
import { lockPoolToGrade, recordResults, settleNow } from './record.ts';

export const previewResults = (db: Database, poolId: string, viewer: Viewer, body: ResultsBody) =>
  previewChange(
    db,
    viewer,
    (tx) => lockPoolToGrade(tx, poolId, viewer),
    async (tx, loaded) => {
      const changes = await recordResults(tx, loaded, viewer, body);
      const corrections = changes.flatMap(({ correction, message }) => (correction ? message : []));
      return { changed: changes.length, corrections: countAndFirst(corrections) };
    },
  );

export const previewSettling = (db: Database, poolId: string, viewer: Viewer) =>
  previewChange(
    db,
    viewer,
    (tx) => lockPoolToGrade(tx, poolId, viewer),
    async (tx, loaded) => {
      const { standingsVersion } = loaded.pool;
      await settleNow(tx, loaded, viewer);
      return { standingsVersion };
    },
  );
