import { tournamentOf } from '../fixtures/tournaments.ts';
import { mechanicOf } from '../mechanics/registry.ts';
import { periodPrizeRules } from '../mechanics/squares/rules.ts';
import { formatSats } from '../money/sats.ts';
import { typeOf } from '../pool-types/registry.ts';
import type { PoolView } from '../protocol/pool-views.ts';
import type { SiteView } from '../protocol/site.ts';
import { countOf, formatNumber, ordinal } from '../text.ts';
import { formatTime } from '../time/display.ts';
import { creatorResultsRule, formatMinutes, reviewMinutesOf } from './review.ts';
import { roundsInWords } from './rounds.ts';
import { formatWeekLock } from './week-lock.ts';

interface RuleSection {
  title: string;
  rules: string[];
}

const section = (title: string, rules: (string | false | null)[]): RuleSection => ({
  title,
  rules: rules.filter((rule) => typeof rule === 'string'),
});

const LIST = new Intl.ListFormat('en-US');

function weeksRule({ firstWeek, lastWeek }: PoolView) {
  if (firstWeek === null || lastWeek === null) return null;
  return lastWeek > firstWeek
    ? `The pool runs from Week ${firstWeek} to Week ${lastWeek}.`
    : `The pool covers Week ${firstWeek}.`;
}

const entering = (pool: PoolView) =>
  section('Entering', [
    pool.entryFee > 0
      ? `${pool.entriesPerUser > 1 ? 'Each entry' : 'Entry'} costs ${formatSats(pool.entryFee)}.`
      : 'Entry is free.',
    `There is room for ${formatNumber(pool.maxParticipants)} entries, ${pool.entriesPerUser > 1 ? `up to ${pool.entriesPerUser}` : 'one'} to a player. The first to ${pool.free ? 'join' : 'pay'} get in.`,
    pool.entriesPerUser > 1 &&
      'Each entry has its own name, picks and rank, and can start from a copy of the open picks of another of yours.',
    pool.joinClosesAt
      ? `Joining closes ${formatTime(pool.joinClosesAt)}.`
      : 'Joining closes when the first picks lock.',
    ...(pool.free
      ? [
          'Until the first picks lock, you can leave, and the creator can remove you.',
          'The scoring is fixed once anyone has joined.',
        ]
      : [
          'Until the first picks lock, you can leave with a refund, and the creator can remove you with one.',
          'The fee, the prizes and the scoring are fixed once anyone has joined.',
        ]),
    pool.coCommissioners.length > 0 &&
      `${LIST.format(pool.coCommissioners.map(({ username }) => username))} can do what the creator can, under the same limits, except cancel the pool.`,
  ]);

const results = (pool: PoolView, reviewMinutes: number) =>
  section(
    'Results',
    pool.resultsBy === 'creator'
      ? [
          creatorResultsRule(reviewMinutes, pool),
          reviewMinutes > 0 &&
            `A dispute holds the ${pool.free ? 'final standings' : 'prizes'} until an administrator decides it.`,
        ]
      : ["Results come from the site's administrator or its score feed, never from the creator."],
  );

function weeklyPrizeRules(pool: PoolView, reviewMinutes: number) {
  const weeks = pool.weeklyPrizes.length;
  if (weeks === 0) return [];
  const when = reviewMinutes > 0 ? `${formatMinutes(reviewMinutes)} after` : 'with';
  return [
    `${pool.weeklyPrizePercent}% of the prize pool ${weeks > 1 ? `is divided equally among ${weeks} weeks` : 'is for its one week'}, going by what has been paid in when each week is paid.`,
    `A week's prize goes to its top score, ${when} its last result. Entries that tie share it${pool.weeklyTiebreaker ? ', unless the weekly tiebreaker parts them' : ''}.`,
    "A week in which nobody scores, or that is never played, leaves its prize in the season's prize pool.",
    "A paid week stays paid. A later correction changes only the season's table.",
  ];
}

function prizes(pool: PoolView, reviewMinutes: number) {
  if (pool.free) return section('Prizes', ['This pool is for fun, and has no prize.']);
  if (pool.periodPercents.length > 0)
    return section('Prizes', periodPrizeRules(pool, reviewMinutes));
  const weekly = weeklyPrizeRules(pool, reviewMinutes);
  const split = pool.prizePlaces.flatMap((share, place) =>
    share > 0 ? `${share}% for ${ordinal(place + 1)}` : [],
  );
  return section('Prizes', [
    ...weekly,
    weekly.length > 0
      ? `All the rest of the prize pool goes to the season's places: ${LIST.format(split)}.`
      : `The whole prize pool goes to players: ${LIST.format(split)}.`,
    pool.sponsoredPool && `The creator has put in ${formatSats(pool.sponsoredPrizeAmount)}.`,
    reviewMinutes > 0
      ? `Prizes are paid ${formatMinutes(reviewMinutes)} after the last result. Until then a result can be corrected.`
      : 'Prizes are paid with the last result.',
    weekly.length > 0
      ? 'If the pool is canceled, what is left of the prize pool goes back in proportion to what each paid in.'
      : 'If the pool is canceled, every entry is refunded.',
  ]);
}

export function rulebook(pool: PoolView, board: unknown, site: SiteView) {
  const explained = mechanicOf(pool).explain(pool, typeOf(pool), board);
  const { picks, scoring, ties = [], ending, sections = {} } = explained;
  const reviewMinutes = reviewMinutesOf(pool, site);
  const usual = [
    entering(pool),
    section('Picking', [
      weeksRule(pool),
      pool.tournament &&
        `The pool follows the site's field for ${tournamentOf(pool.tournament).name}.`,
      ...picks,
      pool.weekLock && `Whatever is left of a week locks on its ${formatWeekLock(pool.weekLock)}.`,
      'You can change a pick until it locks. No rival can see it before then, and all can afterwards. A site administrator who is not playing can see it sooner, and can then never join.',
    ]),
    section('Scoring', [
      ...scoring,
      roundsInWords(pool),
      pool.dropWorstWeeks > 0 &&
        `Your season total leaves out your worst ${countOf(pool.dropWorstWeeks, 'week')}, missed ones included. Only a week that was played to its end can be dropped, and at least one of those always counts.`,
      ending,
    ]),
    section('Ties', [
      pool.tiebreakerQuestion !== null &&
        `The nearest guess wins a tie, over or under alike. Any guess beats none. The question: ${pool.tiebreakerQuestion}`,
      ...ties,
      pool.weeklyTiebreaker &&
        "In a week's table, a tie goes to the nearest guess at the total points of that week's last game, as the schedule stands a day before its first lock. Guesses lock with that game, any guess beats none, and a void game breaks no tie.",
      pool.free
        ? 'Players who tie share a rank.'
        : 'Players who tie share equally the prizes of the places that they occupy.',
    ]),
    results(pool, reviewMinutes),
    prizes(pool, reviewMinutes),
  ];
  return usual
    .map((one) => section(one.title, sections[one.title] ?? one.rules))
    .filter(({ rules }) => rules.length > 0);
}
