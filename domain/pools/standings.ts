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

type RankKey = (contender: Contender) => number[];

interface Level {
  key: number[];
  /** These are the positions of its contenders in the list that was ranked. */
  members: number[];
}

/** A tree with a branch for each number of a key finds its level without making a text of it. */
interface Branch {
  next?: Map<number, Branch>;
  members?: number[];
}

function branchFor(parent: Branch, value: number) {
  const known = parent.next?.get(value);
  if (known) return known;
  const branch: Branch = {};
  (parent.next ??= new Map()).set(value, branch);
  return branch;
}

const CONTENDERS_A_STEP = 2000;

/** Returns the groups that are level, best first. Only their keys are sorted, since most are level. */
function* findLevels(contenders: readonly Contender[], rankKey: RankKey) {
  const levels: Level[] = [];
  const root: Branch = {};
  for (const [at, contender] of contenders.entries()) {
    if (at % CONTENDERS_A_STEP === 0) yield;
    const key = rankKey(contender);
    const branch = key.reduce(branchFor, root);
    if (!branch.members) levels.push({ key, members: (branch.members = []) });
    branch.members.push(at);
  }
  return levels.toSorted((a, b) => compareKeys(a.key, b.key));
}

/**
 * Builds the table, and yields often so that a server can let other work in. Level entrants are
 * listed by score and then by who joined first, which decides the odd sats.
 */
export function* placeInSteps<C extends Contender>(
  contenders: readonly C[],
  rankKey: RankKey,
  pot: { sats: number; places: PrizePlaces },
): Generator<void, Placed<C>[]> {
  const table: Placed<C>[] = [];
  for (const { members } of yield* findLevels(contenders, rankKey)) {
    const rank = table.length + 1;
    const level = members.map((at) => contenders[at] as C);
    for (const contender of level.toSorted((a, b) => b.score - a.score || a.seat - b.seat))
      if (table.push({ contender, rank, prizeSats: 0 }) % CONTENDERS_A_STEP === 0) yield;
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
export function* rankInSteps(contenders: readonly Contender[], rankKey: RankKey) {
  const ranks = new Int32Array(contenders.length);
  let rank = 1;
  for (const { members } of yield* findLevels(contenders, rankKey)) {
    for (const at of members) ranks[at] = rank;
    rank += members.length;
  }
  return ranks;
}

/** A week's prize goes to its top score. If nobody scores, nobody wins it. */
export function placeWeekInSteps<C extends Contender>(contenders: readonly C[], prizeSats: number) {
  const sats = contenders.some(({ score }) => score > 0) ? prizeSats : 0;
  const rankKey = (contender: Contender) => [contender.score, guessNearness(contender)];
  return placeInSteps(contenders, rankKey, { sats, places: [100] });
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
