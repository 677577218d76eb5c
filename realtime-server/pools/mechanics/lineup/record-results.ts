import type { z } from 'zod';
import { groupBy } from '#domain/collections.ts';
import { teamGameFinder } from '#domain/mechanics/lineup/players.ts';
import { lineInWords, mergeStatLines, pointsOf } from '#domain/mechanics/lineup/points.ts';
import { lineupResultsInput } from '#domain/mechanics/lineup/results.ts';
import { gameFinder, matchupName } from '#domain/pools/games.ts';
import { invalid } from '#domain/problem.ts';
import { parse } from '#domain/protocol/parse.ts';
import { countOf } from '#domain/text.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import { playersById } from '#server/sports/players/players.ts';
import type { ResultChange } from '../engine.ts';
import { applyGameResults, lockGame, readResultsFor } from '../game-results.ts';
import { announceBoard, gamesIn, gamesOf } from '../loaded-pool.ts';
import { shiftTallies } from '../tallies.ts';
import { type LoadedLineups, loadLines, statisticsSubject } from './board.ts';
import { recount, lineupTotals } from './tally.ts';

type Input = z.output<typeof lineupResultsInput>;

/** The log names up to this many players of a game and counts any more, unless corrected. */
const NAMED_IN_LOG = 3;

async function recordLines(tx: Tx, loaded: LoadedLineups, { week, statistics }: Input) {
  const ids = Object.keys(statistics);
  if (ids.length === 0) return [];
  const { pool } = loaded;
  const games = week ? gamesIn(loaded, week) : [];
  if (!week || games.length === 0)
    throw invalid('week', 'Statistics need a week in which this pool has games');

  const players = await playersById(tx, ids);
  const held = new Map(
    (await loadLines(tx, pool.id, week)).map((stored) => [stored.playerId, stored]),
  );
  const gameOfTeam = teamGameFinder(games);
  const changes = Object.entries(statistics).flatMap(([playerId, sent]) => {
    const player = players.get(playerId);
    if (!player) throw invalid(`statistics.${playerId}`, `There is no player "${playerId}"`);
    const stored = held.get(playerId);
    const old = stored?.line ?? {};
    const line = mergeStatLines(old, sent);
    if (lineInWords(line) === lineInWords(old)) return [];
    const points = pointsOf(line, pool) - pointsOf(old, pool);
    const game = stored
      ? games.find(({ id }) => id === stored.gameId)
      : gameOfTeam(week, player.team);
    return { playerId, line, points, old, name: player.name, game };
  });

  const rows = changes.map(({ playerId, line, game }) => ({ playerId, line, gameId: game?.id }));
  await tx.rows(sql`
    insert into player_weeks (pool_id, week, player_id, line, game_id)
    select ${pool.id}, ${week}, *
    from jsonb_to_recordset(${json(rows)}) as ("playerId" text, line jsonb, "gameId" uuid)
    on conflict (pool_id, week, player_id) do update set line = excluded.line, game_id = excluded.game_id`);
  const shifts = changes.map(({ playerId, points }) => ({ week, playerId, points }));
  if (shifts.length > 0) await shiftTallies(tx, pool, lineupTotals(loaded, shifts));

  return [...groupBy(changes, ({ game }) => game)].flatMap(([game, own]): ResultChange[] => {
    if (game) lockGame(tx, loaded, game);
    const subject = statisticsSubject(game?.id ?? week);
    const correction = game !== undefined && loaded.board.complete.has(game.id);
    if (!correction && own.length > NAMED_IN_LOG) {
      const where = game ? matchupName(game) : 'Other games';
      const message = `${where}: statistics for ${countOf(own.length, 'player')}`;
      return [{ subject, week, correction, message }];
    }
    return own.map(({ name, line, old }) => {
      const was = correction ? `, corrected from ${lineInWords(old)}` : '';
      return { subject, week, correction, message: `${name}: ${lineInWords(line)}${was}` };
    });
  });
}

async function markComplete(tx: Tx, loaded: LoadedLineups, marks: Input['complete']) {
  const find = gameFinder(gamesOf(loaded));
  const changes: ResultChange[] = [];
  for (const [name, complete] of Object.entries(marks)) {
    const game = find(name);
    if (!game) throw invalid(`complete.${name}`, `This pool has no game "${name}"`);
    if (complete === loaded.board.complete.has(game.id)) continue;
    if (complete) {
      await tx.rows(sql`insert into complete_games (game_id) values (${game.id})`);
      loaded.board.complete.add(game.id);
      lockGame(tx, loaded, game);
    } else {
      await tx.rows(sql`delete from complete_games where game_id = ${game.id}`);
      loaded.board.complete.delete(game.id);
    }
    announceBoard(tx, loaded);
    const message = `${matchupName(game)}: statistics ${complete ? '' : 'no longer '}complete`;
    const subject = statisticsSubject(game.id);
    changes.push({ subject, week: game.week, correction: !complete, message });
  }
  return changes;
}

export async function recordLineupResults(tx: Tx, loaded: LoadedLineups, body: unknown) {
  const input = parse(lineupResultsInput, body);
  const games = applyGameResults(tx, loaded, readResultsFor(loaded, body));
  const lines = await recordLines(tx, loaded, input);
  if (games.some(({ before, game }) => [before.status, game.status].includes('void')))
    await recount(tx, loaded);
  return [...games, ...lines, ...(await markComplete(tx, loaded, input.complete))];
}
