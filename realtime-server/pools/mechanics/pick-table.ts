import { keysOf } from '../records/ids.ts';
import { LRUCache } from 'lru-cache';
import { defineEntity, type EntitySchema, p } from '@mikro-orm/core';
import { groupBy } from '#domain/collections.ts';
import type { Slot } from '#domain/pools/slots.ts';
import { POINT } from '#domain/pools/standings.ts';
import { reference, uuidKey } from '#server/platform/database/columns.ts';
import type { Db, Tx } from '#server/platform/database/database.ts';
import {
  hotSql,
  identifier,
  joinSql,
  json,
  snakeCase,
  sql,
  type Sql,
} from '#server/platform/database/sql.ts';
import { Entry } from '../records/entry.ts';
import { PoolGame } from '../records/games.ts';
import { countBy } from './counting.ts';
import type { PickCounts, Unpicked } from './engine.ts';

/** Every mechanic's picks have these columns. */
export const pickColumns = () => ({
  id: uuidKey(),
  participantId: reference(Entry, 'participantId').deleteRule('cascade'),
  automatic: p.boolean().default(false),
  submittedAt: p.datetime(),
  updatedAt: p.datetime(),
});

/** Defines a table of one pick for each entry and game. `choice` has the mechanic's own columns. */
export const gamePickEntity = (tableName: string, choice: Record<string, object>): EntitySchema =>
  defineEntity({
    name: tableName,
    tableName,
    properties: {
      ...pickColumns(),
      gameId: reference(PoolGame, 'gameId').deleteRule('cascade').index(),
      ...choice,
    },
    uniques: [{ properties: ['participantId', 'gameId'] }],
  });

export interface StoredPick {
  id: string;
  participantId: string;
  automatic: boolean;
  submittedAt: Date;
  updatedAt: Date;
}

/** A sheet's picks mostly share their times, and writing one out is slow enough to show. */
const isoTimes = new LRUCache<number, string>({
  max: 100,
  memoMethod: (time) => new Date(time).toISOString(),
});
const isoOf = (time: Date) => isoTimes.get(time.getTime()) ?? isoTimes.memo(time.getTime());

export const presentPickBase = (pick: StoredPick, points: number) => ({
  id: pick.id,
  participantId: pick.participantId,
  pointsAwarded: points / POINT,
  automatic: pick.automatic || undefined,
  submittedAt: isoOf(pick.submittedAt),
  updatedAt: isoOf(pick.updatedAt),
});

export function byId<Item extends { id: string }>(items: readonly Item[]) {
  const found = new Map(items.map((item) => [item.id, item]));
  return (id: string) => {
    const item = found.get(id);
    if (!item) throw new Error(`A pick names ${id}, which its pool does not have`);
    return item;
  };
}

export type InSlot<Choice> = Choice & { slot: string };
export type NewPick<Choice> = InSlot<Choice> & { participantId: string };

/** Runs the bulk SQL of a mechanic that has one pick for each entry and slot. */
export class PickTable<Choice extends object> {
  readonly table: Sql;
  readonly slot: Sql;
  readonly choice: Sql[];
  readonly choiceAsJson: Sql;
  private readonly columns: [field: keyof InSlot<Choice>, column: string][];

  /** Every column of the entity, besides its slot and the `pickColumns`, is part of the choice. */
  constructor({ meta }: EntitySchema, slotField: string) {
    const shared = [slotField, ...Object.keys(pickColumns())];
    const choiceFields = Object.keys(meta.properties).filter((field) => !shared.includes(field));
    this.table = identifier(meta.tableName);
    this.slot = identifier(slotField);
    this.choice = choiceFields.map(identifier);
    const pairs = choiceFields.map((field) => sql`${field}::text, ${identifier(field)}`);
    this.choiceAsJson = sql`jsonb_build_object(${joinSql(pairs)})`;
    this.columns = choiceFields.map((field) => [field as keyof Choice, snakeCase(field)]);
    this.columns.push(['slot', snakeCase(slotField)]);
  }

  readonly counts: PickCounts = {
    bySlot: (db, _loaded, slots) => countBy(db, this.slot, this.picksIn(slots)),
    byEntry: (db, _loaded, slots) => countBy(db, sql`participant_id`, this.picksIn(slots)),
    unpicked: (db, _loaded, entryIds, open) => this.unpicked(db, entryIds, open),
  };

  read(db: Db, entryIds: string[], slots?: readonly { key: string }[]) {
    const inSlots = slots ? sql`and ${this.slot} = any(${keysOf(slots)})` : sql``;
    const statement = sql`
      select id, participant_id, automatic, submitted_at, updated_at, ${this.slot} as slot,
        ${joinSql(this.choice)}
      from ${this.table}
      where participant_id = any(${entryIds}) ${inSlots}`;
    return this.picks<StoredPick>(db, statement);
  }

  private async unpicked(db: Db, entryIds: string[], open: readonly Slot[]): Promise<Unpicked[]> {
    const rows = await db.rows<{ participantId: string; slots: string[] }>(sql`
      select participant_id, array_agg(${this.slot}::text) as slots
      from ${this.picksIn(open)} and participant_id = any(${entryIds}) group by 1`);
    const heldBy = new Map(rows.map(({ participantId, slots }) => [participantId, new Set(slots)]));
    return entryIds.flatMap((entryId) => {
      const left = open.filter(({ key }) => !heldBy.get(entryId)?.has(key));
      return left[0] ? { entryId, count: left.length, slot: left[0] } : [];
    });
  }

  /** Returns, for each slot, every choice that was made in it and how many made it. */
  async countChoices(db: Db, slots: readonly { key: string }[]) {
    const choice = joinSql(this.choice);
    const statement = sql`
      select ${this.slot} as slot, ${choice}, count(*) as picks
      from ${this.picksIn(slots)} group by ${this.slot}, ${choice}`;
    const rows = await this.picks<{ picks: number }>(db, statement);
    return groupBy(rows, ({ slot }): string => slot);
  }

  /** A pick that replaces another keeps that one's id, mark and time of first saving. */
  async save(
    tx: Tx,
    picks: (NewPick<Choice> & { id?: string })[],
    { automatic = false, at = tx.now() } = {},
  ) {
    if (picks.length === 0) return;
    const columns = joinSql([this.slot, ...this.choice]);
    const rows = json(
      picks.map((pick) => ({
        id: pick.id,
        participant_id: pick.participantId,
        ...this.asRow(pick),
      })),
    );
    await tx.rows(hotSql`
      insert into ${this.table} (id, participant_id, automatic, submitted_at, updated_at, ${columns})
      select coalesce(id, gen_random_uuid()), participant_id, ${automatic}, ${at}, ${at}, ${columns}
      from jsonb_populate_recordset(null::${this.table}, ${rows})
      on conflict (participant_id, ${this.slot}) do update set updated_at = excluded.updated_at,
        ${joinSql(this.choice.map((column) => sql`${column} = excluded.${column}`))}`);
  }

  private picksIn(slots: readonly { key: string }[]) {
    return sql`${this.table} where ${this.slot} = any(${keysOf(slots)})`;
  }

  picks<More = unknown>(db: Db, statement: Sql) {
    return db.rows<object>(statement) as Promise<Readonly<InSlot<Choice> & More>[]>;
  }

  asRow(pick: InSlot<Choice>) {
    const row: Record<string, unknown> = {};
    for (const [field, column] of this.columns) row[column] = pick[field];
    return row;
  }
}
