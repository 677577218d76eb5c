import { randomUUID } from 'node:crypto';
import { type EntitySchema, type EventArgs, type InferEntity, p } from '@mikro-orm/core';
import type { TimedText } from '#domain/time/timed-text.ts';
import { snakeCase } from './sql.ts';

declare const saved: unique symbol;

/** A transaction saves the changes that are made to an entity, and to nothing else. */
export type Entity<Schema> = InferEntity<Schema> & { readonly [saved]?: true };

/**
 * SQL gives read-only rows. An entity can stand in for a row but not the reverse, so a function
 * that changes its argument cannot be handed something whose changes would be lost.
 */
export type Row<Columns> = {
  readonly [Name in keyof Columns as Extract<Name, string>]: Columns[Name];
} & { readonly [saved]?: boolean };

export const uuidKey = () =>
  p
    .uuid()
    .primary()
    .defaultRaw('gen_random_uuid()')
    .onCreate(() => randomUUID());

export const serialKey = () => p.bigint('number').primary().autoincrement();

/** Rises with each row, so that lists have one order even within a millisecond. */
export const serial = () => p.bigint('number').autoincrement();

export const sats = () => p.bigint('number');

export const jsonList = <Item>() =>
  p
    .json<Item[]>()
    .defaultRaw(`'[]'`)
    .onCreate(() => []);

/** Holds the instants that a stored message tells of, so that any zone can show them. */
export const messageTimes = () => p.json<TimedText['times']>().nullable();

/** Declares a foreign key that is held as a plain id, so that no row is ever loaded lazily. */
export const reference = <Target extends object>(target: EntitySchema<Target>, property: string) =>
  p.manyToOne(target).mapToPk().fieldName(snakeCase(property)).updateRule('no action');

/** A lower wing cannot import the entity that its foreign key names, and never reads it. */
export const referenceByName = (entity: string, property: string) =>
  reference(entity as unknown as EntitySchema<{ id: string }>, property);

type Defined<Fields> = {
  [Key in keyof Fields]: Key extends string ? Exclude<Fields[Key], undefined> : Fields[Key];
};

/** Fills in a new entity's defaults and nulls, since events present it before it is written. */
export function withDefaults<Fields extends object>(schema: EntitySchema<Fields>) {
  const fill = ({ entity, meta }: EventArgs<Fields>) => {
    const row = entity as Record<string, unknown>;
    for (const { name, nullable, default: given } of meta.props) {
      if (row[name] === undefined && (nullable || given !== undefined)) row[name] = given ?? null;
    }
  };
  schema.meta.hooks = { ...schema.meta.hooks, onInit: [fill] };
  return schema as unknown as EntitySchema<Defined<Fields>>;
}
