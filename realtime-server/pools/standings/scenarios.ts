import { loadRanked, type Ranked } from '../records/entrants.ts';
import { isPaidWeek } from '#domain/money/weekly-prizes.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { emptyWeeks } from '#domain/pools/empty-weeks.ts';
import { inLockOrder } from '#domain/pools/open-weeks.ts';
import { isRevealed, type Slot } from '#domain/pools/slots.ts';
import { POINT } from '#domain/pools/standings.ts';
import { isEnded } from '#domain/pools/status.ts';
import { invalid } from '#domain/problem.ts';
import type { WhatIfView } from '#domain/protocol/standings.ts';
import { countScenarios } from '#domain/scenarios/count.ts';
import { notCounted, whyNotCounted, type GamesLeft } from '#domain/scenarios/games-left.ts';
import { countWith, scoreIf, suppose, winningLeaves } from '#domain/scenarios/what-if.ts';
import { timeSlices } from '#server/platform/clock.ts';
import { Db } from '#server/platform/database/database.ts';
import type { LoadedPool } from '../mechanics/engine.ts';
import { loadPoolById } from '../mechanics/load-pool.ts';
import { slotsIn, slotsOf } from '../mechanics/loaded-pool.ts';
import { versionOf } from '../records/counts.ts';
import { Pool } from '../records/pool.ts';
import { rankWeek } from './week-table.ts';

/** A season's table is known only when it has all its games, and adds them up plainly. */
function whySeasonNotCounted(pool: Pool, slots: Slot[]) {
  if (pool.dropWorstWeeks > 0)
    return "The season leaves out each entry's worst weeks, so only a week's ways to finish first are counted";
  const last = pool.rounds.at(-1);
  const short = last
    ? slots.filter(({ week }) => week === last.name).length < (last.games ?? 1)
    : emptyWeeks(pool, slots).some(({ skipsAt }) => !isRevealed({ locksAt: skipsAt }, pool));
  return short ? 'The season has games still to come' : undefined;
}

function whyRoundNotCounted(pool: Pool, week: string, slots: Slot[]) {
  const size = pool.rounds.find(({ name }) => name === week)?.games ?? 0;
  return slots.length < size ? `${week} has games still to come` : undefined;
}

async function tableToCount(db: Db, loaded: LoadedPool, week: string | undefined) {
  const { pool, engine } = loaded;
  if (!engine.gamesLeft) return notCounted(typeOf(pool));
  const weekly = week !== undefined;
  const slots = weekly ? slotsIn(loaded, week) : slotsOf(loaded);
  if (weekly && slots.length === 0)
    throw invalid('week', `${week} is not one of this pool's weeks`);
  if (slots.length === 0) return 'This pool has nothing to pick yet';
  const undecided = inLockOrder(slots.filter(({ decided }) => !decided));
  const reason =
    (isEnded(pool.status) && undecided.length > 0 ? 'This pool has ended' : undefined) ??
    whyNotCounted(slots.map((slot) => ({ ...slot, revealed: isRevealed(slot, pool) }))) ??
    (weekly ? whyRoundNotCounted(pool, week, slots) : whySeasonNotCounted(pool, slots));
  // A week that has been paid keeps its table, whatever happens to its games.
  const open = weekly && isPaidWeek(pool, week) ? [] : undecided;
  const left = reason ?? (await engine.gamesLeft(db, loaded, open));
  if (typeof left === 'string') return left;
  const entrants: Ranked[] = weekly
    ? (await rankWeek(db, loaded, week)).seated
    : await loadRanked(db, pool.id);
  return { left, entrants };
}

async function countTable({ entrants, left }: { entrants: Ranked[]; left: GamesLeft }) {
  const scenarios = await countScenarios(entrants, left, timeSlices());
  const rows = entrants
    .map(({ id, userId, username, teamName, score }) => ({
      entryId: id,
      userId,
      username,
      teamName,
      score,
      firstIn: scenarios.firstIn[scenarios.groupOf.get(id) ?? 0] ?? 0,
    }))
    .toSorted((a, b) => b.firstIn - a.firstIn || b.score - a.score);
  return { rows, scenarios };
}

type Counted = Awaited<ReturnType<typeof countTable>>;

/** The tree of outcomes takes about as much memory as one row for this many of them. */
const OUTCOMES_A_ROW = 16;

/** Reads what a count needs. The count itself starts when it is first asked for, and so holds no connection. */
export async function readScenarios(db: Db, poolId: string, week?: string) {
  const loaded = await loadPoolById(db, poolId);
  const version = versionOf(loaded.pool);
  const table = await tableToCount(db, loaded, week);
  if (typeof table === 'string') return { version, rows: [], count: async () => table };
  let counting: Promise<Counted> | undefined;
  return {
    version,
    rows: table.entrants,
    extraRows: 3 * table.entrants.length + Math.ceil(2 ** table.left.games.length / OUTCOMES_A_ROW),
    count: () => (counting ??= countTable(table)),
  };
}

const ROWS_SHOWN = 10;

/** Gives the table as it would be with these winners, and what the viewer needs from each game. */
export async function presentWhatIf(
  { rows, scenarios }: Counted,
  query: { winners?: string | undefined; entryId?: string | undefined },
): Promise<WhatIfView> {
  const pause = timeSlices();
  const pairs = (query.winners ?? '').split(',').map((pair) => pair.split(':'));
  const whatIf = suppose(scenarios, new Map(pairs.map(([key = '', side = '']) => [key, side])));
  const supposing = whatIf.games.some(({ supposed }) => supposed);
  await pause();
  const table = supposing
    ? rows
        .map((row) => ({ row, score: scoreIf(scenarios, whatIf, row.entryId) }))
        .toSorted((a, b) => b.score - a.score)
    : rows.map((row) => ({ row, score: row.score }));
  const entries: WhatIfView['entries'] = [];
  let own: number[] | undefined;
  for (const [at, { row, score }] of table.entries()) {
    const isOwn = row.entryId === query.entryId;
    if (at >= ROWS_SHOWN && !isOwn) continue;
    await pause();
    const leaves = supposing || isOwn ? winningLeaves(scenarios, whatIf, row.entryId) : undefined;
    if (isOwn) own = leaves;
    const rank = 1 + table.reduce((above, other) => above + Number(other.score > score), 0);
    entries.push({ ...row, rank, score: score / POINT, firstIn: leaves?.length ?? row.firstIn });
  }
  return {
    outcomes: whatIf.leaves.length,
    contenders: rows.filter(({ firstIn }) => firstIn > 0).length,
    entries,
    games: whatIf.games.map((game) => ({
      key: game.key,
      name: game.name,
      sides: game.sides.map((side) => ({
        side: side.side,
        winner: side.winner,
        supposed: side === game.supposed,
        firstIn: own ? countWith(scenarios, own, game, side) : null,
      })),
    })),
  };
}
