import { spanOfSurvivor, weeksOfPool } from '#domain/mechanics/elimination/weeks.ts';
import { emptyWeeks } from '#domain/pools/empty-weeks.ts';
import { countingGames, slotOfGame } from '#domain/pools/games.ts';
import type { Tx } from '#server/platform/database/database.ts';
import type { LoadedPool } from '../engine.ts';
import { SurvivorWeek } from './entities.ts';

export type LoadedSurvivor = LoadedPool<SurvivorWeek[]>;

export function weeksIn({ pool, games, board }: LoadedSurvivor) {
  const weeks = weeksOfPool(pool, games, board);
  if (weeks.every(({ options }) => options.size > 0)) return weeks;
  const empty = emptyWeeks(spanOfSurvivor(pool), countingGames(pool, games).map(slotOfGame));
  return weeks.map((week) =>
    week.options.size > 0 ? week : { ...week, ...empty.find((e) => e.number === week.number) },
  );
}

export function weekRecordOf(tx: Tx, { pool, board }: LoadedSurvivor, week: number): SurvivorWeek {
  const stored = board.find((record) => record.week === week);
  if (stored) return stored;
  const record = tx.em.create(SurvivorWeek, { poolId: pool.id, week, results: {} });
  board.push(record);
  return record;
}
