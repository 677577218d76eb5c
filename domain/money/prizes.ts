import { groupBy, sum } from '../collections.ts';

/** The shares are whole percentages that total 100. */
export interface PrizeDistribution {
  first: number;
  second: number;
  third: number;
}

export const placeShares = ({ first, second, third }: PrizeDistribution) => [first, second, third];

/** Gives what each place would win in a full pool if nobody tied. */
export const previewPrizes = (potSats: number, distribution: PrizeDistribution) =>
  placeShares(distribution).map((share) => Math.floor((potSats * share) / 100));

/** Gives each filled place's prize if nobody tied. An empty pool counts every place as filled. */
export function prizesAsFilled(pool: {
  prizePool: number;
  prizeDistribution: PrizeDistribution;
  currentParticipants: number;
}) {
  const places = placeShares(pool.prizeDistribution).map((_, at) => at + 1);
  const ranks = places.slice(0, pool.currentParticipants || places.length);
  return awardPrizes(pool.prizePool, pool.prizeDistribution, ranks);
}

/**
 * Divides the pot among a table, given each row's rank in list order.
 * Level entrants share the places they occupy, and the prizes add up to the pot exactly.
 */
export function awardPrizes(
  potSats: number,
  distribution: PrizeDistribution,
  ranks: readonly number[],
): number[] {
  const shares = placeShares(distribution).slice(0, ranks.length);
  const filledShares = sum(shares);
  const level = groupBy(ranks, (rank) => rank);

  const exact = ranks.map((rank) => {
    const sharers = level.get(rank)?.length ?? 1;
    const share = sum(shares.slice(rank - 1, rank - 1 + sharers));
    const numerator = BigInt(potSats) * BigInt(share);
    const denominator = BigInt(filledShares * sharers);
    return { sats: Number(numerator / denominator), roundedDown: numerator % denominator > 0n };
  });

  let leftover = potSats - sum(exact.map(({ sats }) => sats));
  return exact.map(({ sats, roundedDown }) => (roundedDown && leftover-- > 0 ? sats + 1 : sats));
}
