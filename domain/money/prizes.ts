import { groupBy, sum } from '../collections.ts';

/** Whole percentages that total 100. */
export interface PrizeDistribution {
  first: number;
  second: number;
  third: number;
}

export const placeShares = ({ first, second, third }: PrizeDistribution) => [first, second, third];

/** What each place would win in a full pool if nobody tied. Forms show this. */
export const previewPrizes = (potSats: number, distribution: PrizeDistribution) =>
  placeShares(distribution).map((share) => Math.floor((potSats * share) / 100));

/** What each place that is filled would win if nobody tied. With nobody in yet, that is every place. */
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
