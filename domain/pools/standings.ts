import { groupBy } from '../collections.ts';
import { awardPrizes, type PrizePlaces } from '../money/prizes.ts';

/** Scores are stored in hundredths of a point, so that sums are exact. */
export const POINT = 100;

export interface Grade {
  points: number;
  /** An entry's hits are counted, and break ties only if its mechanic's `rankKey` reads them. */
  hit: boolean;
}

/** A mechanic works out each entrant's tally from their picks and the results. */
export interface Tally {
  score: number;
  /** Hits are the picks that the mechanic counts to break a tie, such as exact scores. */
  hits: number;
  eliminatedWeek: number | null;
}

export interface Contender extends Tally {
  /** Seat numbers rise with join time. */
  seat: number;
  /** This is how far the tiebreaker guess is from the answer, or null without either. */
  tiebreakerMiss: number | null;
}

/** In a rank key, this puts the nearest guess highest and a missing guess lowest. */
export const guessNearness = ({ tiebreakerMiss }: Contender) => -(tiebreakerMiss ?? Infinity);

function compareKeys(a: readonly number[], b: readonly number[]): number {
  const index = a.findIndex((value, at) => value !== b[at]);
  if (index < 0) return 0;
  return (a[index] ?? 0) > (b[index] ?? 0) ? -1 : 1;
}

export interface Placed<C> {
  contender: C;
  rank: number;
  prizeSats: number;
}

/** Level entrants are listed by score and then by who joined first, which decides the odd sats. */
export function placeContenders<C extends Contender>(
  contenders: readonly C[],
  rankKey: (contender: Contender) => number[],
  pot: { sats: number; places: PrizePlaces },
): Placed<C>[] {
  // Most of a large pool is level with others, so only the distinct keys are sorted.
  const levels = [...groupBy(contenders, (contender) => rankKey(contender).join()).values()]
    .map((level) => ({ level, key: level[0] ? rankKey(level[0]) : [] }))
    .toSorted((a, b) => compareKeys(a.key, b.key));
  const table: Placed<C>[] = [];
  for (const { level } of levels) {
    const rank = table.length + 1;
    for (const contender of level.toSorted((a, b) => b.score - a.score || a.seat - b.seat))
      table.push({ contender, rank, prizeSats: 0 });
  }
  const paid = pot.sats > 0 ? table.filter(({ rank }) => rank <= pot.places.length) : [];
  const prizes = awardPrizes(
    pot.sats,
    pot.places,
    paid.map(({ rank }) => rank),
  );
  for (const [at, place] of paid.entries()) place.prizeSats = prizes[at] ?? 0;
  return table;
}

/** Gives each contender's rank, in the order given. It is far quicker than building their table. */
export function ranksOf(
  contenders: readonly Contender[],
  rankKey: (contender: Contender) => number[],
) {
  const levels = new Map<string, { key: number[]; size: number; rank: number }>();
  const levelOf = contenders.map((contender) => {
    const key = rankKey(contender);
    const level = levels.get(key.join()) ?? { key, size: 0, rank: 0 };
    if (level.size++ === 0) levels.set(key.join(), level);
    return level;
  });
  let ahead = 0;
  for (const level of [...levels.values()].toSorted((a, b) => compareKeys(a.key, b.key))) {
    level.rank = ahead + 1;
    ahead += level.size;
  }
  return Int32Array.from(levelOf, ({ rank }) => rank);
}

/** A week's prize goes to its top score. If nobody scores, nobody wins it. */
export function placeWeek<C extends Contender>(contenders: readonly C[], prizeSats: number) {
  const sats = contenders.some(({ score }) => score > 0) ? prizeSats : 0;
  const rankKey = (contender: Contender) => [contender.score, guessNearness(contender)];
  return placeContenders(contenders, rankKey, { sats, places: [100] });
}

/** An answer matters if it could separate entrants level across places that pay differently. */
export function tiebreakerMatters(
  entrants: readonly { score: number; tiebreakerPick: number | null }[],
  shares: PrizePlaces,
): boolean {
  const table = entrants
    .toSorted((a, b) => b.score - a.score)
    .map((entrant, place) => ({ ...entrant, share: shares[place] ?? 0 }));
  return [...groupBy(table, ({ score }) => score).values()].some(
    (level) =>
      new Set(level.map(({ share }) => share)).size > 1 &&
      new Set(level.map(({ tiebreakerPick }) => tiebreakerPick)).size > 1,
  );
}
