import { groupBy, sum } from '../collections.ts';

export const MAX_PLACES = 20;

/** Each paid place has a whole percentage, from first place down, and together they make 100. */
export type PrizePlaces = readonly number[];

export const withoutUnpaidTail = (places: PrizePlaces) =>
  places.slice(0, places.findLastIndex((share) => share !== 0) + 1);

/** The specification knows of three places, and shows all three even if some are not paid. */
export const atLeastThree = ([first = 0, second = 0, third = 0, ...rest]: PrizePlaces) => [
  first,
  second,
  third,
  ...rest,
];

export const firstThree = ([first = 0, second = 0, third = 0]: PrizePlaces) => ({
  first,
  second,
  third,
});

const USUAL_SPLITS = [
  { name: 'Winner Takes All', fromSeats: 0, places: [100] },
  { name: '70/30', fromSeats: 0, places: [70, 30] },
  { name: '50/30/20', fromSeats: 0, places: [50, 30, 20] },
  { name: 'Top 5', fromSeats: 20, places: [40, 25, 15, 10, 10] },
  { name: 'Top 10', fromSeats: 50, places: [30, 20, 12, 9, 7, 6, 5, 4, 4, 3] },
  {
    name: 'Top 20',
    fromSeats: 120,
    places: [22, 14, 10, 7, 6, 5, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2],
  },
];

/** A longer split is offered only where its last place would win back more than an entry fee. */
export const usualSplits = (seats: number) =>
  USUAL_SPLITS.filter(({ fromSeats }) => seats >= fromSeats);

/** Gives what each place would win in a full pool if nobody tied. */
export const previewPrizes = (potSats: number, places: PrizePlaces) =>
  places.map((share) => Math.floor((potSats * share) / 100));

/** Gives each filled place's prize if nobody tied. An empty pool counts every place as filled. */
export function prizesAsFilled(pool: {
  seasonPrize: number;
  prizePlaces: PrizePlaces;
  currentParticipants: number;
}) {
  const places = atLeastThree(pool.prizePlaces).map((_, at) => at + 1);
  const ranks = places.slice(0, pool.currentParticipants || places.length);
  return awardPrizes(pool.seasonPrize, pool.prizePlaces, ranks);
}

type Fraction = readonly [part: number, whole: number];

function shareOf(totalSats: number, [part, whole]: Fraction) {
  const [numerator, denominator] = [BigInt(totalSats) * BigInt(part), BigInt(whole)];
  return { sats: Number(numerator / denominator), roundedDown: numerator % denominator > 0n };
}

/**
 * Divides sats by fractions that add up to one. Each part is rounded down, and the sats that are
 * left go one each, in order, to the parts that were rounded.
 */
function divide(totalSats: number, fractions: readonly Fraction[]) {
  const shares = new Map<Fraction, { sats: number; roundedDown: boolean }>();
  const exact = fractions.map((fraction) => {
    const share = shares.get(fraction) ?? shareOf(totalSats, fraction);
    shares.set(fraction, share);
    return share;
  });
  let leftover = totalSats - sum(exact.map(({ sats }) => sats));
  return exact.map(({ sats, roundedDown }) => (roundedDown && leftover-- > 0 ? sats + 1 : sats));
}

/**
 * Divides the pot among a table, given each row's rank in list order.
 * Level entrants share the places they occupy, and the prizes add up to the pot exactly.
 */
export function awardPrizes(potSats: number, places: PrizePlaces, ranks: readonly number[]) {
  const shares = places.slice(0, ranks.length);
  const filledShares = sum(shares);
  const fractions = [...groupBy(ranks, (rank) => rank)].flatMap(([rank, { length: sharers }]) =>
    Array<Fraction>(sharers).fill([
      sum(shares.slice(rank - 1, rank - 1 + sharers)),
      filledShares * sharers,
    ]),
  );
  return divide(potSats, fractions);
}

/** Shares out what is left of a pot in proportion to what each paid in. */
export function shareInProportion(leftSats: number, paidIn: readonly number[]) {
  const total = sum(paidIn) || 1;
  return divide(
    leftSats,
    paidIn.map((sats) => [sats, total]),
  );
}
