// The oracles restate the rules, and import nothing from the product, so that they can disagree with it.

const PLACES = ['first', 'second', 'third'];

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/** Lower keys come first, and a later key only separates rows that are level on the earlier ones. */
const compare = (a, b) => {
  const at = a.findIndex((key, index) => key !== b[index]);
  return at < 0 ? 0 : a[at] - b[at];
};

const prizes = (ranks, { pot, split }) =>
  sharePot(
    ranks,
    pot,
    PLACES.map((place) => split[place]),
  );

export function sharePot(ranks, pot, percents) {
  const shares = ranks.map((rank) => {
    const level = ranks.filter((other) => other === rank).length;
    const owed = pot * sum(percents.slice(rank - 1, rank - 1 + level));
    return { sats: Math.floor(owed / (100 * level)), roundedDown: owed % (100 * level) > 0 };
  });
  const leftover = pot - sum(shares.map(({ sats }) => sats));
  for (const share of shares.filter(({ roundedDown }) => roundedDown).slice(0, leftover))
    share.sats += 1;
  return shares.map(({ sats }) => sats);
}

/**
 * Ranks rows, given in join order, and shares out the pot. There must be three or more.
 * `rankBy` decides rank and money; `listBy` only orders the list within a rank.
 */
export function rankAndPay(rows, money, rankBy, listBy = () => []) {
  const keys = (row) => [...rankBy(row), ...listBy(row)];
  const listed = rows.toSorted((a, b) => compare(keys(a), keys(b)));
  const ranks = listed.map(
    (row) => 1 + rows.filter((rival) => compare(rankBy(rival), rankBy(row)) < 0).length,
  );
  const paid = prizes(ranks, money);
  return listed.map((row, index) => ({ ...row, rank: ranks[index], prize: paid[index] }));
}

export const outcomeOf = ({ homeScore, awayScore }) => {
  if (homeScore === awayScore) return 'draw';
  return homeScore > awayScore ? 'home' : 'away';
};
