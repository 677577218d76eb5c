import { chunksOf } from '#domain/collections.ts';
import type { StandingView } from '#domain/protocol/pool-views.ts';
import { Pool } from '#server/pools/records/pool.ts';
import { type Columns, csvOf } from './csv.ts';

const ROWS_A_BATCH = 1000;

const columnsOf = (pool: Pool): Columns<StandingView> => ({
  Rank: (row) => row.rank,
  Player: (row) => row.username,
  Team: (row) => row.teamName,
  Points: (row) => row.score,
  'Most possible': (row) => row.maxScore,
  'Out in week': (row) => row.eliminatedWeek,
  ...(!pool.free && {
    'Projected prize (sats)': (row) => row.projectedPrize,
    'Prize (sats)': (row) => row.prize,
  }),
  ...(pool.entriesPerUser > 1 && { Entry: (row) => row.entryId }),
  ...(pool.lives > 1 && { 'Lives left': (row) => row.livesLeft ?? null }),
});

export const standingsCsv = (pool: Pool, rows: StandingView[]) =>
  csvOf(columnsOf(pool), chunksOf(rows, ROWS_A_BATCH));
