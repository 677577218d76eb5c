import { sum } from '../collections.ts';
import type { SplitView } from '../protocol/picks.ts';
import type { OwnWeek, WeekRecap } from '../protocol/standings.ts';
import { countOf, formatNumber, formatPoints, ordinal } from '../text.ts';

/** Someone who has several entries is told which one this is. */
export function ownWeekInWords(own: OwnWeek, entries: number) {
  const { score, weekRank, rank, movement } = own;
  const [who, is] =
    entries > 1 ? [`Your entry "${own.teamName ?? own.username}"`, 'is'] : ['You', 'are'];
  const places = countOf(Math.abs(movement ?? 0), 'place');
  const move = movement ? `${movement > 0 ? 'up' : 'down'} ${places} to` : 'still';
  const overall = movement === null ? '' : `, and ${is} ${move} ${ordinal(rank)} overall`;
  return `${who} scored ${formatPoints(score)} for ${ordinal(weekRank)}${overall}.`;
}

export function winnersInWords({ winner, leaders }: WeekRecap) {
  if (!winner) return 'Nobody scored.';
  const name = winner.teamName ?? winner.username;
  const who =
    leaders > 1 ? `${name} and ${countOf(leaders - 1, 'other')} tied for first` : `${name} won`;
  return `${who} with ${formatPoints(winner.score)}.`;
}

export const upsetInWords = ({ upset }: WeekRecap) =>
  upset &&
  `The upset was ${upset.winner}, picked by ${upset.picks > 0 ? `only ${formatNumber(upset.picks)}` : 'none'} of ${formatNumber(upset.of)}.`;

/** The upset is the result that the smallest share of the pool picked, if that was under half. */
export function findUpset(splits: readonly SplitView[]): WeekRecap['upset'] {
  const results = splits.flatMap(({ name: game, sides }) => {
    const right = sides.find(({ isCorrect }) => isCorrect);
    const of = sum(sides.map(({ picks }) => picks));
    return right && 2 * right.picks < of
      ? { game, winner: right.name, picks: right.picks, of }
      : [];
  });
  return results.toSorted((a, b) => a.picks / a.of - b.picks / b.of)[0] ?? null;
}
