import type { PoolType } from '../pool-types/pool-type.ts';
import { typeOf } from '../pool-types/registry.ts';
import { weekName, weekNumber } from './weeks.ts';

const MATCHDAY = /^matchday ([1-9]\d?)$/i;

export const matchdayNumber = (week: string) => Number(MATCHDAY.exec(week)?.[1]) || null;
export const matchdayName = (number: number) => `Matchday ${number}`;

type Type = Pick<PoolType, 'hasMatchdays'>;

/** Gives the pool's own word for one of its weeks, as it begins a label. */
export function periodNoun(pool: { poolType: string; rounds: readonly unknown[] }) {
  if (pool.rounds.length > 0) return 'Round';
  return typeOf(pool).hasMatchdays ? 'Matchday' : 'Week';
}

/** A file's `Week 3` is `Matchday 3` to a soccer pool. */
export function asMatchday({ hasMatchdays }: Type, week: string) {
  const number = hasMatchdays && weekNumber(week);
  return number ? matchdayName(number) : week;
}

/**
 * A program may number a soccer pool's games in weeks, and then they stay so. The first numbered
 * game settles the word for all that are added, so that one pool never has both.
 */
export function matchdaySpelling(
  type: Type,
  games: readonly { week?: string | null | undefined }[],
  stored: readonly { week: string }[],
) {
  const numberOf = (week: string) => weekNumber(week) ?? matchdayNumber(week);
  const first = games.find(({ week }) => week && numberOf(week))?.week;
  const spell = first && weekNumber(first) ? weekName : matchdayName;
  const held = new Set(stored.map(({ week }) => week));
  return (week: string) => {
    const number = type.hasMatchdays && !held.has(week) && numberOf(week);
    return number ? spell(number) : week;
  };
}
