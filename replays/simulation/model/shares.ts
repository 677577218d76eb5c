export const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * Shares sats out by fractions, each `[above, below]`, which add up to one. Each share is rounded
 * down, and what is left goes one each, in order, to those that were.
 */
function byFractions(sats, fractions) {
  const shares = fractions.map(([above, below]) => {
    const [owed, divisor] = [BigInt(sats) * BigInt(above), BigInt(below)];
    return { whole: Number(owed / divisor), roundedDown: owed % divisor > 0n };
  });
  const leftover = sats - sum(shares.map(({ whole }) => whole));
  for (const share of shares.filter(({ roundedDown }) => roundedDown).slice(0, leftover))
    share.whole += 1;
  return shares.map(({ whole }) => whole);
}

export function inProportion(sats, weights) {
  const total = sum(weights) || 1;
  return byFractions(
    sats,
    weights.map((weight) => [weight, total]),
  );
}

/** Lower keys come first, and a later key only separates rows that are level on earlier ones. */
function compare(a, b) {
  const at = a.findIndex((key, index) => key !== b[index]);
  return at < 0 ? 0 : a[at] - b[at];
}

/**
 * Ranks rows, given in join order, and pays the places, which are scaled over those filled.
 * `rankBy` decides rank and money, and `listBy` only orders the list within a rank.
 */
export function payPlaces(rows, sats, places, rankBy, listBy = () => []) {
  const keys = (row) => [...rankBy(row), ...listBy(row)];
  const listed = rows.toSorted((a, b) => compare(keys(a), keys(b)));
  const ranks = listed.map(
    (row) => 1 + rows.filter((rival) => compare(rankBy(rival), rankBy(row)) < 0).length,
  );
  const filled = sum(places.slice(0, rows.length));
  const fractions = ranks.map((rank) => {
    const level = ranks.filter((other) => other === rank).length;
    return [sum(places.slice(rank - 1, rank - 1 + level)), filled * level];
  });
  const prizes = byFractions(sats, fractions);
  return listed.map((row, index) => ({ ...row, rank: ranks[index], prize: prizes[index] }));
}
