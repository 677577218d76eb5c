import { defineEntity, p } from '@mikro-orm/core';
import type { Place } from '#domain/mechanics/lineup/players.ts';
import type { StatLine } from '#domain/mechanics/lineup/points.ts';
import { reference, uuidKey } from '#server/platform/database/columns.ts';
import { PoolGame } from '#server/pools/records/games.ts';
import { Pool } from '#server/pools/records/pool.ts';
import { NflPlayer } from '#server/sports/players/entities.ts';
import { pickColumns } from '../pick-table.ts';

export const LineupPick = defineEntity({
  name: 'LineupPick',
  tableName: 'lineup_picks',
  properties: {
    ...pickColumns(),
    week: p.text(),
    place: p.text().$type<Place>(),
    playerId: reference(NflPlayer, 'playerId'),
    /** Stored, so that a later trade cannot change what has locked. */
    gameId: reference(PoolGame, 'gameId').deleteRule('cascade').index(),
    /** His team in that game. Release 0.1.0 did not keep it, so an old pick may have none. */
    team: p.text().nullable(),
  },
  uniques: [
    { properties: ['participantId', 'week', 'place'] },
    { properties: ['participantId', 'playerId'] },
  ],
});

/** By week and not by game, so that a player who has since been traded still finds his line. */
export const PlayerWeek = defineEntity({
  name: 'PlayerWeek',
  tableName: 'player_weeks',
  properties: {
    id: uuidKey(),
    poolId: reference(Pool, 'poolId'),
    week: p.text(),
    playerId: reference(NflPlayer, 'playerId'),
    line: p.json<StatLine>(),
    /** The game that he played in, whatever his team is now. Null if it is not in the pool. */
    gameId: reference(PoolGame, 'gameId').nullable().deleteRule('set null'),
  },
  uniques: [{ properties: ['poolId', 'week', 'playerId'] }],
});

/** A game whose statistics are all in. */
export const CompleteGame = defineEntity({
  name: 'CompleteGame',
  tableName: 'complete_games',
  properties: { id: uuidKey(), gameId: reference(PoolGame, 'gameId').deleteRule('cascade') },
  uniques: [{ properties: ['gameId'] }],
});
