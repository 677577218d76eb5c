import type { Player } from '#domain/mechanics/lineup/players.ts';
import type { RosterPlayer } from '#domain/mechanics/lineup/roster-file.ts';
import type { lineupRoutes } from '#domain/mechanics/lineup/routes.ts';
import { POOL_TYPE_IDS, POOL_TYPES } from '#domain/pool-types/registry.ts';
import { isRevealed } from '#domain/pools/slots.ts';
import { isInPlay, POOL_STATUSES } from '#domain/pools/status.ts';
import { notifyEach } from '#server/people/notifications/notify.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { readAsMember } from '#server/pools/picks/grid.ts';
import { resendSheets } from '#server/pools/picks/sheet.ts';
import { visiblePool } from '#server/pools/records/access.ts';
import { Entry } from '#server/pools/records/entry.ts';
import { idsOf, userIdsOf } from '#server/pools/records/ids.ts';
import { Pool } from '#server/pools/records/pool.ts';
import type { PoolsSite } from '#server/pools/site.ts';
import { type UploadCall, uploadReaderOf } from '#server/sports/files/read-upload.ts';
import { isLikelyStarter, listPlayers, storePlayers } from '#server/sports/players/players.ts';
import type { LoadedPool } from '../engine.ts';
import { loadPoolOf, lockAndLoadPool } from '../load-pool.ts';
import { announceBoard, gamesIn } from '../loaded-pool.ts';
import { loadLines } from './board.ts';
import { lineupEngine } from './engine.ts';
import { relinkPicks, tieToLockedGames } from './relink.ts';

/** Lists who is in any lineup of a week, for the games whose picks every member may see. */
async function pickedPlayers(db: Db, loaded: LoadedPool, week: string) {
  const revealed = idsOf(gamesIn(loaded, week).filter((game) => isRevealed(game, loaded.pool)));
  const rows = await db.rows<{ gameId: string; playerIds: string[] }>(sql`
    select game_id, array_agg(distinct player_id) as player_ids
    from lineup_picks where game_id = any(${revealed}) group by 1`);
  const byGame = new Map(rows.map(({ gameId, playerIds }) => [gameId, playerIds]));
  return Object.fromEntries(revealed.map((id) => [id, byGame.get(id) ?? []]));
}

const LINEUP_TYPES = POOL_TYPE_IDS.filter((id) => POOL_TYPES[id].mechanic === 'lineup');

const present = (players: RosterPlayer[]): Player[] =>
  players.map(({ id, name, position, team, active }) => ({ id, name, position, team, active }));

async function tieLeavingPlayers(tx: Tx, poolId: string, leaving: Player[]) {
  const loaded = await lockAndLoadPool(tx, poolId);
  await tieToLockedGames(tx, loaded, leaving);
  return loaded;
}

async function followRoster(tx: Tx, poolId: string, leaving: Player[]) {
  // The players are tied again, since a game may have locked while the list was being stored.
  const loaded = await tieLeavingPlayers(tx, poolId, leaving);
  announceBoard(tx, loaded);
  const entryIds = await relinkPicks(tx, loaded);
  await resendSheets(tx, loaded, entryIds);
  await notifyEach(tx, userIdsOf(await tx.em.find(Entry, entryIds)), {
    poolId,
    type: 'games_changed',
    thread: `roster:${poolId}`,
    title: 'Check your lineup',
    message: `A player that you picked in ${loaded.pool.name} has moved or left his team.`,
  });
}

async function importRoster(sent: UploadCall, { save }: { save: boolean }) {
  const { db } = sent.site;
  const listed = await listPlayers(db.reader());
  const { added, changed, ...notes } = await uploadReaderOf(sent)('roster', listed);
  if (save) {
    const newTeams = new Map(changed.map(({ id, team }) => [id, team]));
    const leaving = listed.filter(({ id, team }) => (newTeams.get(id) ?? team) !== team);
    const inPlay = { poolType: LINEUP_TYPES, status: POOL_STATUSES.filter(isInPlay) };
    const inEachPool = async (work: typeof tieLeavingPlayers | typeof followRoster) => {
      for (const { id } of await db.reader().em.find(Pool, inPlay))
        await db.transaction<unknown>((tx) => work(tx, id, leaving));
    };
    // This comes first, since storing the list forgets the old teams.
    if (leaving.length > 0) await inEachPool(tieLeavingPlayers);
    await db.transaction((tx) => storePlayers(tx, [...added, ...changed]));
    // This runs even if nothing changed, so that sending the file again finishes a broken import.
    await inEachPool(followRoster);
  }
  return { added: present(added), changed: present(changed), ...notes };
}

export const lineupHandlers: Handlers<typeof lineupRoutes, PoolsSite> = {
  async 'GET /api/nfl-players'({ site }) {
    const players = present(await listPlayers(site.db.reader()));
    return { players, likelyStarters: idsOf(players).filter(isLikelyStarter) };
  },

  async 'GET /api/pools/:id/statistics'({ site, viewer, params, query }) {
    const db = site.db.reader();
    const { pool } = await loadPoolOf(db, await visiblePool(db, params.id, viewer), lineupEngine);
    const lines = await loadLines(db, pool.id, query.week);
    const scored = lines.filter(({ line }) => Object.keys(line).length > 0);
    return {
      statistics: Object.fromEntries(scored.map(({ playerId, line }) => [playerId, line])),
      playedIn: Object.fromEntries(lines.map(({ playerId, gameId }) => [playerId, gameId])),
    };
  },

  'GET /api/pools/:id/picked-players': ({ site, viewer, params, query }) =>
    readAsMember(site, params.id, viewer, async (db, loaded) => ({
      picked: await pickedPlayers(db, loaded, query.week),
    })),

  'POST /api/admin/nfl-players/preview': (sent) => importRoster(sent, { save: false }),
  'POST /api/admin/nfl-players': (sent) => importRoster(sent, { save: true }),
};
