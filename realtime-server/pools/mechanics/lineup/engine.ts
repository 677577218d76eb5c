import { type LineupPickView, PLACE_IDS } from '#domain/mechanics/lineup/players.ts';
import { pointsOf, type StatLine } from '#domain/mechanics/lineup/points.ts';
import {
  lineupSheetInput,
  type PlacedPlayer,
  sortLineupBatch,
} from '#domain/mechanics/lineup/sheet.ts';
import { slotOfGame } from '#domain/pools/games.ts';
import type { Slot } from '#domain/pools/slots.ts';
import { weeklyWaits } from '#domain/pools/waits.ts';
import { weeksOf } from '#domain/pools/weeks.ts';
import { invalid } from '#domain/problem.ts';
import { parse } from '#domain/protocol/parse.ts';
import type { Db } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import { listPlayers, playersById } from '#server/sports/players/players.ts';
import { countBy, entriesShortOf } from '../counting.ts';
import { eachSheet } from '../each-sheet.ts';
import { defineEngine } from '../engine.ts';
import { gamesOf } from '../loaded-pool.ts';
import { byId, presentPickBase, type StoredPick } from '../pick-table.ts';
import { type LineupBoard, loadBoard, type LoadedLineups, weeksPlayed } from './board.ts';
import { CompleteGame, LineupPick, PlayerWeek } from './entities.ts';
import { resultsFromBoxScore } from './from-fixture.ts';
import { recordLineupResults } from './record-results.ts';
import { relinkPicks } from './relink.ts';
import { lineupOutlook, recount } from './tally.ts';

const picksIn = (slots: Slot[]) =>
  sql`lineup_picks where game_id = any(${slots.map(({ key }) => key)})`;

function readLineups(db: Db, poolId: string, entryIds: string[], slots?: Slot[]) {
  const inSlots = slots ? sql`and p.game_id = any(${slots.map(({ key }) => key)})` : sql``;
  return db.rows<StoredPick & PlacedPlayer & { team: string | null; line: StatLine | null }>(sql`
    select p.*, n.name as player_name, w.line
    from lineup_picks p join nfl_players n on n.id = p.player_id
      left join player_weeks w on w.pool_id = ${poolId} and w.week = p.week and w.player_id = p.player_id
    where p.participant_id = any(${entryIds}) ${inSlots} order by p.place`);
}

/** A final score does not decide a slot, since it is the statistics that are played for. */
const slotsOf = (loaded: LoadedLineups) =>
  gamesOf(loaded).map((game) => ({
    ...slotOfGame(game),
    decided: game.status === 'void' || loaded.board.complete.has(game.id),
  }));

export const lineupEngine = defineEngine<LineupBoard>({
  entities: [LineupPick, PlayerWeek, CompleteGame],
  loadBoard,
  presentBoard: ({ board }) => ({
    completeGames: [...board.complete].toSorted(),
    rosterVersion: board.rosterVersion,
  }),
  slots: slotsOf,
  recordResults: recordLineupResults,
  afterEdit: relinkPicks,
  recount,
  resultsFrom: resultsFromBoxScore,
  outlook: lineupOutlook,
  waits: (loaded) =>
    weeklyWaits(loaded.pool, slotsOf(loaded)).map((wait) =>
      wait.need === 'results' ? { ...wait, need: 'statistics' } : wait,
    ),

  counts: {
    wanted: (_loaded, slots) => weeksOf(slots).length * PLACE_IDS.length,
    bySlot: (db, _loaded, slots) => countBy(db, sql`game_id`, picksIn(slots)),
    byEntry: (db, _loaded, slots) => countBy(db, sql`participant_id`, picksIn(slots)),
    unpicked(db, loaded, entryIds, open) {
      // A player whose game was called off can be replaced, and scores nothing unless he is.
      const calledOff = slotsOf(loaded).flatMap((slot) => (slot.calledOff ? slot.key : []));
      const picks = sql`lineup_picks where participant_id = any(${entryIds})
        and week = ${open[0].week} and game_id <> all(${calledOff})`;
      return entriesShortOf(db, entryIds, open, PLACE_IDS.length, picks);
    },
  },

  async readPicks(db, { pool, games }, entryIds, slots) {
    const gameOf = byId(games);
    return (await readLineups(db, pool.id, entryIds, slots)).map((pick): LineupPickView => {
      const game = gameOf(pick.gameId);
      return {
        ...presentPickBase(pick, game.status === 'void' ? 0 : pointsOf(pick.line, pool)),
        slot: game.id,
        slotName: pick.place,
        week: pick.week,
        gameId: game.gameId,
        place: pick.place,
        playerId: pick.playerId,
        team: pick.team,
        pick: pick.playerName,
        isCorrect: null,
      };
    });
  },

  savePicks: (tx, loaded, sheets) =>
    eachSheet(sheets, async (body, entry) => {
      const { picks } = parse(lineupSheetInput, body);
      const held = await readLineups(tx, loaded.pool.id, [entry.id]);
      const playerIds = picks.flatMap(({ playerId }) => playerId ?? []);
      const players = await playersById(tx, playerIds);
      const played = await weeksPlayed(tx, loaded.pool.id, [...players.keys()]);
      const batch = { picks, held, players, played, games: gamesOf(loaded) };
      const { removed, added, refused } = sortLineupBatch(batch, loaded.pool, tx.now());
      const rows = added.map((pick) => ({ ...pick, team: players.get(pick.playerId)?.team }));
      // Old picks are deleted first, so that two players can change places.
      await tx.rows(sql`
      delete from lineup_picks
      where participant_id = ${entry.id} and player_id = any(${removed.map(({ playerId }) => playerId)})`);
      await tx.rows(sql`
      insert into lineup_picks (participant_id, submitted_at, updated_at, week, place, player_id, game_id, team)
      select ${entry.id}, ${tx.now()}, ${tx.now()}, *
      from jsonb_to_recordset(${json(rows)})
        as (week text, place text, "playerId" text, "gameId" uuid, team text)`);
      return { sent: picks.length, refused };
    }),

  async readResultsFile(db, { games }, read, week) {
    if (!week) throw invalid('week', 'Week is required');
    const kickoff = games.find((game) => game.week === week)?.gameTime;
    return read('statistics', { players: await listPlayers(db), week, kickoff });
  },
});
