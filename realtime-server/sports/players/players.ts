import { createHash, randomUUID } from 'node:crypto';
import type { Position } from '#domain/mechanics/lineup/players.ts';
import type { RosterPlayer } from '#domain/mechanics/lineup/roster-file.ts';
import { findTeam } from '#domain/sports/teams.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import { readFact, setFact } from '#server/platform/site-facts.ts';
// Each team lists "position|name|league id|feed id". The facts are from nflverse's 2026 roster.
import starters from './likely-starters-2026.json' with { type: 'json' };
import bundled from './players-2026.json' with { type: 'json' };

// These go by nflverse's records of starts, touches and draft picks. They only order a list.
const LIKELY_STARTERS = new Set(Object.values(starters).flatMap((ids) => ids.split(' ')));
export const isLikelyStarter = (playerId: string) => LIKELY_STARTERS.has(playerId);

export const listPlayers = (db: Db) =>
  db.rows<RosterPlayer>(sql`select * from nfl_players order by name, id`);

export async function playersById(db: Db, ids: string[]) {
  const players = await db.rows<RosterPlayer>(
    sql`select * from nfl_players where id = any(${ids})`,
  );
  return new Map(players.map((player) => [player.id, player]));
}

const insert = (players: RosterPlayer[]) => sql`
  insert into nfl_players (id, name, position, team, active, feed_id)
  select * from jsonb_to_recordset(${json(players)})
    as (id text, name text, position text, team text, active boolean, "feedId" text)
  order by id`;

export async function storePlayers(tx: Tx, players: RosterPlayer[]) {
  await tx.rows(sql`${insert(players)} on conflict (id) do update set
    name = excluded.name, position = excluded.position, team = excluded.team,
    active = excluded.active, feed_id = excluded.feed_id`);
  if (players.length > 0) await setFact(tx, 'roster_version', randomUUID());
}

/** Adds only those who are missing, so that an administrator's roster stands. */
export async function addBundledPlayers(tx: Tx) {
  const digest = createHash('sha256').update(JSON.stringify(bundled)).digest('hex');
  if ((await readFact(tx, 'bundled_players')) === digest) return;
  await setFact(tx, 'bundled_players', digest);
  const players = Object.entries(bundled).flatMap(([code, lines]) => {
    const team = findTeam('nfl', code)?.name;
    if (!team) throw new Error(`The bundled players name an unknown team: ${code}`);
    return lines.map((line) => {
      const [position, name = '', id = '', feedId] = line.split('|');
      const player = { id, name, position: position as Position, team };
      return { ...player, active: true, feedId: feedId || null };
    });
  });
  await tx.rows(sql`${insert(players)} on conflict (id) do nothing`);
}
