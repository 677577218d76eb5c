import type { SharedField } from '#domain/fixtures/fixture.ts';
import { filledFrom } from '#domain/fixtures/placeholders.ts';
import { SUPER_BOWL } from '#domain/fixtures/tournaments.ts';
import { digitsInWords, squareFor, squareName } from '#domain/mechanics/squares/grid.ts';
import { FINAL, PERIODS, settledPeriods } from '#domain/mechanics/squares/periods.ts';
import { isDecided } from '#domain/pools/games.ts';
import { sameMatchup } from '#domain/pools/schedule.ts';
import { earliest, type Slot } from '#domain/pools/slots.ts';
import { POINT } from '#domain/pools/standings.ts';
import { slotWaits } from '#domain/pools/waits.ts';
import { conflict } from '#domain/problem.ts';
import { Tx } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import { followKickoffs, followTeams } from '../../fixtures/follow-schedule.ts';
import { catchUpWithFixtures } from '../../fixtures/link.ts';
import { changeGame } from '../../records/games.ts';
import { announceWeek } from '../../records/present.ts';
import { defineEngine, type Earned, type LoadedPool } from '../engine.ts';
import { slotsOf } from '../loaded-pool.ts';
import { outlookByAddingUp, setTallies } from '../tallies.ts';
import {
  announceSquares,
  loadSquares,
  prepareGrid,
  presentSquares,
  scoresOf,
  SquaresGrid,
  type SquaresBoard,
} from './board.ts';
import { drawIfClosed } from './draw.ts';
import { recordScores, scoresFrom } from './results.ts';

type Loaded = LoadedPool<SquaresBoard>;

/** Each period is a slot, so that it is waited for, reviewed and paid as a week is. */
function periodSlots({ pool, board, games }: Loaded): Slot[] {
  const [game] = games;
  if (!game) return [];
  const settled = settledPeriods(scoresOf(board, games));
  const locksAt = earliest([game.locksAt, pool.entryDeadline]);
  return PERIODS.map((period) => ({
    key: period === FINAL ? game.id : `${game.id}:${period.id}`,
    week: period.name,
    locksAt,
    endsAt: game.gameTime,
    decided: settled.includes(period) || game.status === 'void',
  }));
}

/** A paid period stays with its square. */
function winningSquare({ board, games }: Loaded, week: string) {
  const scores = scoresOf(board, games);
  const period = settledPeriods(scores).find(({ name }) => name === week);
  const [{ digits, paid }, score] = [board.grid, period && scores[period.id]];
  return paid[week] ?? (digits && score ? squareFor(digits, score) : undefined);
}

/** An entry scores a point for each period that it wins, and has a hit only for the final. */
function earnedIn(loaded: Loaded, week: string): Earned[] {
  const square = winningSquare(loaded, week);
  return loaded.board.holders.flatMap((holder) =>
    holder.square === square
      ? { participantId: holder.entryId, points: POINT, hits: Number(week === FINAL.name) }
      : [],
  );
}

async function tally(tx: Tx, loaded: Loaded) {
  const earned = PERIODS.flatMap(({ name }) => earnedIn(loaded, name));
  await setTallies(
    tx,
    loaded.pool.id,
    sql`
    select "participantId" as participant_id, sum(points) as points, sum(hits) as hits
    from jsonb_to_recordset(${json(earned)}) as ("participantId" uuid, points int, hits int) group by 1`,
  );
}

/** Gives a Super Bowl that was sold before its teams were known the fixture that it stands for. */
async function followSuperBowl(tx: Tx, loaded: Loaded, { fixtures }: SharedField) {
  const [game] = loaded.games;
  const fixture = fixtures.findLast(
    ({ week, timeConfirmed }) => week === SUPER_BOWL && timeConfirmed,
  );
  if (!game || game.fixtureId || !fixture || isDecided(game)) return { edits: [] };
  // Teams that the creator has named must be the fixture's, or it is another game.
  if (!sameMatchup('nfl', filledFrom(fixture, game), fixture)) return { edits: [] };
  changeGame(tx, game, { fixtureId: fixture.id });
  const moved = await followKickoffs(tx, loaded, [{ fixture, kickoffWas: game.gameTime }]);
  await catchUpWithFixtures(tx, loaded.pool.id);
  announceWeek(tx, loaded, game.week);
  return { edits: [...followTeams(tx, loaded, [fixture]), ...moved] };
}

const nothingToPick = () =>
  conflict(
    'nothing_to_pick',
    'A square has no picks to make. Its digits are drawn when sales close',
  );

export const squaresEngine = defineEngine<SquaresBoard>({
  entities: [SquaresGrid],
  prepareBoard: prepareGrid,
  loadBoard: loadSquares,
  presentBoard: ({ board, games }) => presentSquares(board, games),
  slots: periodSlots,
  recordResults: recordScores,
  resultsFrom: async (_db, loaded, fixture, replaceable) =>
    scoresFrom(loaded, fixture, replaceable),
  followField: followSuperBowl,
  recount: tally,
  whyNotSettle({ board, games }) {
    const scores = scoresOf(board, games);
    const missing = scores.final && PERIODS[settledPeriods(scores).length];
    return (
      missing &&
      `The game is over, so its periods decide the prizes. Enter or correct the score for ${missing.name}`
    );
  },
  isCalledOff: ({ games }) => games[0]?.status === 'void',
  savePicks: async (_tx, _loaded, sheets) =>
    new Map([...sheets.keys()].map((entry) => [entry, nothingToPick()])),
  outlook: outlookByAddingUp({ week: async (_db, loaded, week) => earnedIn(loaded, week) }),

  counts: {
    wanted: () => 0,
    bySlot: async () => new Map(),
    byEntry: async () => new Map(),
    unpicked: async () => [],
  },

  waits: (loaded) =>
    slotWaits(slotsOf(loaded), loaded.pool).map((wait) =>
      wait.need === 'picks'
        ? { ...wait, need: 'draw', week: null }
        : wait.need === 'new_time'
          ? { ...wait, week: 'this pool' }
          : wait,
    ),

  async afterLocks(tx, loaded) {
    await drawIfClosed(tx, loaded);
    await tally(tx, loaded);
  },

  afterWeekPaid(tx, loaded, week) {
    const [{ grid }, square] = [loaded.board, winningSquare(loaded, week)];
    if (square !== undefined) grid.paid = { ...grid.paid, [week]: square };
    announceSquares(tx, loaded.pool);
  },

  /** Once drawn, a square stands as its entry's pick for each period, and is exported as one. */
  async readPicks(db, loaded, entryIds, slots = slotsOf(loaded)) {
    const {
      board: {
        grid: { digits },
        holders,
      },
      games: [game],
    } = loaded;
    if (!digits || !game) return [];
    const rows = await db.rows<{ id: string; joinedAt: Date }>(
      sql`select id, joined_at from pool_participants where id = any(${entryIds})`,
    );
    const joined = new Map(rows.map(({ id, joinedAt }) => [id, joinedAt.toISOString()]));
    return slots.flatMap(({ key: slot, week }) => {
      const winner = winningSquare(loaded, week);
      return holders
        .filter(({ entryId }) => joined.has(entryId))
        .map(({ entryId, square }) => ({
          id: `${entryId}:${slot}`,
          participantId: entryId,
          slot,
          week,
          slotName: week,
          square,
          pick: `${squareName(square)}: ${digitsInWords(game, digits, square)}`,
          isCorrect: winner === undefined ? null : winner === square,
          pointsAwarded: Number(winner === square),
          submittedAt: joined.get(entryId) ?? '',
          updatedAt: joined.get(entryId) ?? '',
        }));
    });
  },
});
