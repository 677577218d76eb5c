import { groupBy } from '#domain/collections.ts';
import type { Ending } from './games-left.ts';

interface Tree {
  endings: readonly Ending[];
  endingAt: Uint16Array;
  stakes: ReadonlyMap<string, Int32Array>;
}

/** The same picks go out of reach at many nodes, so their sums are kept, in at most 32 MB. */
const NUMBERS_KEPT = 8_000_000;

/**
 * Works out the most that each of `size` groups can still earn: `atStart`, less what `goneAt` gives
 * for each node on the way down. A pick is gone once no node below can make it right.
 */
export async function findReach(
  { endings, endingAt, stakes }: Tree,
  size: number,
  pause: () => Promise<void>,
) {
  const picks = [...groupBy(endings, ({ pick }) => pick)].map(([pick, ways], at) => ({
    pick,
    bit: 1n << BigInt(at),
    most: Math.max(...ways.map(({ worth }) => worth)),
  }));
  const bits = endings.map((ending) => picks.find(({ pick }) => pick === ending.pick)?.bit ?? 0n);

  // Each node has a bit for every pick that some node below it makes right.
  const below = Array.from({ length: endingAt.length }, () => 0n);
  for (let node = below.length - 1; node > 1; node--) {
    below[node >> 1] =
      (below[node >> 1] ?? 0n) | (below[node] ?? 0n) | (bits[endingAt[node] ?? 0] ?? 0n);
    if (node % 4096 === 0) await pause();
  }

  const sums = new Map<bigint, Int32Array>();
  function worthOf(chosen: bigint) {
    const known = sums.get(chosen);
    if (known) return known;
    const sum = new Int32Array(size);
    for (const { pick, most } of picks.filter(({ bit }) => bit & chosen)) {
      const stake = stakes.get(pick) ?? [];
      for (let group = 0; group < stake.length; group++)
        sum[group] = (sum[group] ?? 0) + (stake[group] ?? 0) * most;
    }
    if (sums.size * size >= NUMBERS_KEPT) sums.clear();
    sums.set(chosen, sum);
    return sum;
  }

  return {
    atStart: worthOf(below[1] ?? 0n),
    goneAt: (node: number) => worthOf((below[node >> 1] ?? 0n) & ~(below[node] ?? 0n)),
  };
}
