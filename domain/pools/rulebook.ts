import { mechanicOf } from '../mechanics/registry.ts';
import { placeShares } from '../money/prizes.ts';
import { formatSats } from '../money/sats.ts';
import { typeOf } from '../pool-types/registry.ts';
import type { PoolView } from '../protocol/pool-views.ts';
import type { SiteView } from '../protocol/site.ts';
import { formatNumber, ordinal } from '../text.ts';
import { formatTime } from '../time/display.ts';
import { creatorResultsRule, formatMinutes, reviewMinutesOf } from './review.ts';

interface RuleSection {
  title: string;
  rules: string[];
}

const section = (title: string, rules: (string | false | null)[]): RuleSection => ({
  title,
  rules: rules.filter((rule) => typeof rule === 'string'),
});

function weeksRule({ firstWeek, lastWeek }: PoolView) {
  if (firstWeek === null || lastWeek === null) return null;
  return lastWeek > firstWeek
    ? `The pool runs from Week ${firstWeek} to Week ${lastWeek}.`
    : `The pool covers Week ${firstWeek}.`;
}

const entering = (pool: PoolView) =>
  section('Entering', [
    pool.entryFee > 0 ? `Entry costs ${formatSats(pool.entryFee)}.` : 'Entry is free.',
    `There are ${formatNumber(pool.maxParticipants)} seats, one to a player. The first to pay are seated.`,
    pool.joinClosesAt
      ? `Joining closes ${formatTime(pool.joinClosesAt)}.`
      : 'Joining closes when the first picks lock.',
    'Until the first picks lock, you can leave with a refund, and the creator can remove you with one.',
    'The fee, the prizes and the scoring are fixed once anyone has joined.',
  ]);

const results = ({ resultsBy }: PoolView, reviewMinutes: number) =>
  section(
    'Results',
    resultsBy === 'creator'
      ? [
          creatorResultsRule(reviewMinutes),
          reviewMinutes > 0 && 'A dispute holds the prizes until an administrator decides it.',
        ]
      : ["Results come from the site's administrator or its score feed, never from the creator."],
  );

function prizes(pool: PoolView, reviewMinutes: number) {
  const split = placeShares(pool.prizeDistribution).flatMap((share, place) =>
    share > 0 ? `${share}% for ${ordinal(place + 1)}` : [],
  );
  return section('Prizes', [
    `The whole pot goes to players: ${new Intl.ListFormat('en-US').format(split)}.`,
    pool.sponsoredPool && `The creator has put in ${formatSats(pool.sponsoredPrizeAmount)}.`,
    reviewMinutes > 0
      ? `Prizes are paid ${formatMinutes(reviewMinutes)} after the last result. Until then a result can be corrected.`
      : 'Prizes are paid with the last result.',
    'If the pool is cancelled, every entry is refunded.',
  ]);
}

export function rulebook(pool: PoolView, board: unknown, site: SiteView) {
  const { picks, scoring, ties = [], ending } = mechanicOf(pool).explain(pool, typeOf(pool), board);
  const reviewMinutes = reviewMinutesOf(pool, site);
  return [
    entering(pool),
    section('Picking', [
      weeksRule(pool),
      ...picks,
      'You can change a pick until it locks. No rival can see it before then, and all can afterwards.',
    ]),
    section('Scoring', [...scoring, ending]),
    section('Ties', [
      pool.tiebreakerQuestion !== null &&
        `The nearest guess wins a tie, over or under alike. Any guess beats none. The question: ${pool.tiebreakerQuestion}`,
      ...ties,
      'Players who finish level share equally the prizes of the places that they occupy.',
    ]),
    results(pool, reviewMinutes),
    prizes(pool, reviewMinutes),
  ];
}
