import { groupBy } from '#domain/collections.ts';
import { guessFor } from '#domain/pools/weekly.ts';
import { wasPlayed } from '#domain/pools/weeks.ts';
import type { SharedPick } from '#domain/protocol/sheets.ts';
import type { Viewer } from '#server/platform/site.ts';
import {
  readAsMember,
  readVisiblePicks,
  type GridQuery,
  type GridRow,
} from '#server/pools/picks/grid.ts';
import { Pool } from '#server/pools/records/pool.ts';
import type { PoolsSite } from '#server/pools/site.ts';
import { type Columns, csvOf } from './csv.ts';

const MAX_ENTRANTS_A_BATCH = 500;

/** The column of an option comes last, and only in a pool that has it. */
const columnsOf = (pool: Pool): Columns<SharedPick & { entrant: GridRow }> => ({
  Player: (pick) => pick.username,
  Team: (pick) => pick.entrant.teamName,
  Week: (pick) => pick.week,
  Game: (pick) => pick.slotName,
  Pick: (pick) => pick.pick,
  Confidence: ({ confidence }) => (typeof confidence === 'number' ? confidence : null),
  Result: ({ isCorrect }) => (isCorrect === null ? null : isCorrect ? 'Right' : 'Wrong'),
  Points: (pick) => pick.pointsAwarded,
  Tiebreaker: (pick) => pick.tiebreakerPick,
  // Excel reads this form as a date.
  'Saved (UTC)': (pick) => pick.updatedAt.slice(0, 19).replace('T', ' '),
  ...(pool.entriesPerUser > 1 && { Entry: (pick) => pick.participantId }),
  ...(pool.autoPickWeeks > 0 && { Automatic: (pick) => (pick.automatic ? 'Yes' : null) }),
  ...(pool.weeklyTiebreaker && {
    'Weekly tiebreaker': ({ entrant, week }) => guessFor(entrant.weekGuesses, week) ?? null,
  }),
});

/** Reads each page in a snapshot of its own, so that a slow download holds no connection. */
async function readBatch(site: PoolsSite, poolId: string, viewer: Viewer, query: GridQuery) {
  const page = await readAsMember(site, poolId, viewer, (db, loaded) =>
    readVisiblePicks(db, loaded, viewer, query),
  );

  const picksOf = groupBy(page.picks, ({ participantId }) => participantId);
  const rows = page.entrants.flatMap((entrant) =>
    (picksOf.get(entrant.id) ?? [])
      .filter((pick) => wasPlayed(pick.week, entrant.eliminatedWeek))
      .map((pick) => Object.assign(pick, { entrant })),
  );
  return { rows, nextCursor: page.nextCursor };
}

async function* batches(site: PoolsSite, poolId: string, viewer: Viewer, week: string | undefined) {
  let cursor: number | null = 0;
  while (cursor !== null) {
    const query: GridQuery = { week, limit: MAX_ENTRANTS_A_BATCH, cursor };
    const { rows, nextCursor } = await site.capacity.reads.take(viewer.id, () =>
      readBatch(site, poolId, viewer, query),
    );
    yield rows;
    cursor = nextCursor === null ? null : Number(nextCursor);
  }
}

export const picksCsv = (site: PoolsSite, pool: Pool, viewer: Viewer, week: string | undefined) =>
  csvOf(columnsOf(pool), batches(site, pool.id, viewer, week));
