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
    /** The game is stored, so that a later trade cannot change what has locked. */
    gameId: reference(PoolGame, 'gameId').deleteRule('cascade'),
    /** This is his team in that game. A pick that was saved by release 0.1.0 has none. */
    team: p.text().nullable(),
  },
  uniques: [
    { properties: ['participantId', 'week', 'place'] },
    { properties: ['participantId', 'playerId'] },
  ],
  indexes: [{ properties: ['gameId', 'playerId'] }],
});

/** Statistics are kept by week and not by game, so that they survive a player's trade. */
export const PlayerWeek = defineEntity({
  name: 'PlayerWeek',
  tableName: 'player_weeks',
  properties: {
    id: uuidKey(),
    poolId: reference(Pool, 'poolId'),
    week: p.text(),
    playerId: reference(NflPlayer, 'playerId'),
    line: p.json<StatLine>(),
    /** He played in this game, whatever his team is today. It is null if the pool lacks it. */
    gameId: reference(PoolGame, 'gameId').nullable().deleteRule('set null'),
  },
  uniques: [{ properties: ['poolId', 'week', 'playerId'] }],
});

/** A game has a row here once all its statistics are in. */
export const CompleteGame = defineEntity({
  name: 'CompleteGame',
  tableName: 'complete_games',
  properties: { id: uuidKey(), gameId: reference(PoolGame, 'gameId').deleteRule('cascade') },
  uniques: [{ properties: ['gameId'] }],
});
