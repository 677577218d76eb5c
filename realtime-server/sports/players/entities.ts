import { defineEntity, p } from '@mikro-orm/core';
import type { Position } from '#domain/mechanics/lineup/players.ts';

/** The whole site shares one list of players. */
export const NflPlayer = defineEntity({
  name: 'NflPlayer',
  tableName: 'nfl_players',
  properties: {
    id: p.text().primary(),
    name: p.text(),
    position: p.text().$type<Position>(),
    team: p.text(),
    active: p.boolean(),
    feedId: p.text().nullable(),
  },
});
