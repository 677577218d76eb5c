import { LRUCache } from 'lru-cache';
import { mechanicOf } from '#domain/mechanics/registry.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { placeContenders, POINT } from '#domain/pools/standings.ts';
import type { LeaderboardView, StandingView } from '#domain/protocol/pool-views.ts';
import { loadEntrants, type Entrant } from '../entries/queries.ts';
import type { Database, Db } from '../platform/database/database.ts';
import { Pool } from '../pools/entities.ts';

const TOP_ROWS = 20;
const MAX_CACHED_ROWS = 300_000;

/** The one ranking behind both the leaderboard and the payout. */
export async function placeEntrants(db: Db, pool: Pool) {
  const [{ rankKey }, type] = [mechanicOf(pool), typeOf(pool)];
  return placeContenders(
    await loadEntrants(db, pool.id),
    (entrant) => rankKey(entrant, type),
    pool,
  );
}

export interface Table {
  entrants: Entrant[];
  rows: StandingView[];
  top: LeaderboardView;
  rowOf(userId: string | undefined): StandingView | null;
}

async function buildTable(db: Db, poolId: string): Promise<Table> {
  const pool = await db.em.findOneOrFail(Pool, poolId);
  const placed = await placeEntrants(db, pool);
  const rows = placed.map(({ contender, rank, prizeSats }) => ({
    rank,
    entryId: contender.id,
    userId: contender.userId,
    username: contender.username,
    teamName: contender.teamName,
    score: contender.score / POINT,
    maxScore: contender.maxScore === null ? null : contender.maxScore / POINT,
    eliminated: contender.eliminatedWeek !== null,
    eliminatedWeek: contender.eliminatedWeek,
    projectedPrize: prizeSats,
    prize: contender.prizeSats,
  }));
  const byUser = new Map<string | undefined, StandingView>(rows.map((row) => [row.userId, row]));
  return {
    entrants: placed.map(({ contender }) => contender),
    rows,
    top: {
      version: pool.standingsVersion,
      entries: rows.slice(0, TOP_ROWS),
      total: rows.length,
      alive: rows.filter(({ eliminated }) => !eliminated).length,
      lastOut: rows.filter(({ eliminated }) => eliminated).slice(0, 10),
      leaders: rows.filter(({ rank }) => rank === 1).length,
    },
    rowOf: (userId) => byUser.get(userId) ?? null,
  };
}

/** Ranks a pool once for each version of its standings, however many ask. */
export class Leaderboards {
  private readonly building = new Map<string, Promise<Table>>();
  private readonly built = new LRUCache<string, Table>({
    maxSize: MAX_CACHED_ROWS,
    sizeCalculation: ({ rows }) => rows.length + 1,
  });

  constructor(private readonly db: Database) {}

  /** At least as new as the version given. Call it outside any transaction. */
  async of({ id, standingsVersion }: Pick<Pool, 'id' | 'standingsVersion'>): Promise<Table> {
    const cached = this.built.get(id);
    if (cached && cached.top.version >= standingsVersion) return cached;
    const building = this.building.get(id);
    const underWay = building && (await building);
    if (underWay && underWay.top.version >= standingsVersion) return underWay;
    return this.building.get(id) ?? this.build(id);
  }

  private build(id: string): Promise<Table> {
    const build = this.db
      .snapshot((db) => buildTable(db, id))
      .then((table) => {
        this.built.set(id, table);
        return table;
      })
      .finally(() => this.building.delete(id));
    this.building.set(id, build);
    return build;
  }
}
