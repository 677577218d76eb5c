import type { InferEntity } from '@mikro-orm/core';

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
