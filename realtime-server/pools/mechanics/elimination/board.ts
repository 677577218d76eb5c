import { groupBy } from '#domain/collections.ts';
import type { SeasonEntrant } from '#domain/mechanics/elimination/season.ts';
import { nflTeamKey, spanOfSurvivor, weeksOfPool } from '#domain/mechanics/elimination/weeks.ts';
import { emptyWeeks } from '#domain/pools/empty-weeks.ts';
import { countingGames, slotOfGame } from '#domain/pools/games.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { idsOf } from '#server/pools/records/ids.ts';
import type { Entrant } from '../../records/entrants.ts';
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

export interface SurvivorPlayer extends SeasonEntrant {
  entry: Entrant;
  excused: Set<number>;
  /** These weeks closed while the entrant was still in, so no correction excuses them. */
  answerable: Set<number>;
}

type WeekRow = {
  participantId: string;
  week: number;
  pick: string | null;
  excused: boolean | null;
};

export async function loadPlayers(db: Db, entries: readonly Entrant[]): Promise<SurvivorPlayer[]> {
  const ids = idsOf(entries);
  const rows = await db.rows<WeekRow>(sql`
    select participant_id, week, pick, null as excused from weekly_picks where participant_id = any(${ids})
    union all
    select participant_id, week, null, excused from survivor_closed_weeks
    where participant_id = any(${ids})`);
  const keys = new Map(
    [...new Set(rows.map(({ pick }) => pick))].map((pick) => [pick, nflTeamKey(pick ?? '')]),
  );
  const rowsOf = groupBy(rows, ({ participantId }) => participantId);

  return entries.map((entry) => {
    const own = rowsOf.get(entry.id) ?? [];
    const closed = (excused: boolean) =>
      new Set(own.flatMap((row) => (row.excused === excused ? row.week : [])));
    return {
      entry,
      rebuyWeek: entry.rebuyWeek,
      rebuyHeldUntil: entry.rebuyHeldUntil,
      picks: new Map(
        own.flatMap(({ week, pick }) => (pick ? [[week, keys.get(pick) ?? pick]] : [])),
      ),
      excused: closed(true),
      answerable: closed(false),
    };
  });
}
