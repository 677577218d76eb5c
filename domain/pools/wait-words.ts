import { compareText } from '../collections.ts';
import { MECHANIC_WAITS } from '../mechanics/registry.ts';
import type { FinishedWeek } from '../money/weekly-prizes.ts';
import type { WaitView } from '../protocol/pool-views.ts';
import { capitalised } from '../text.ts';
import type { ResultsBy } from './review.ts';
import { isRevealed } from './slots.ts';
import { isEnded, type PoolStatus } from './status.ts';
import { waitFor, type Need, type Wait, type WaitWording } from './waits.ts';

const WORDING: Record<Need, WaitWording> = {
  ...MECHANIC_WAITS,
  funding: { by: 'creator', say: () => 'Waiting for the creator to fund the pool.' },
  entrants: {
    by: 'entrants',
    say: () => 'Waiting for players to join.',
    thereafter: 'Joining closes',
  },
  games: {
    by: 'creator',
    say: ({ forWeek }) => `Waiting for the creator to add games${forWeek}.`,
    thereafter: 'Without any, it is skipped',
  },
  teams: { by: 'creator', say: () => 'Waiting for the creator to add the teams.' },
  questions: { by: 'creator', say: () => 'Waiting for the creator to add the questions.' },
  field: {
    by: 'administrator',
    say: ({ week, forWeek }) =>
      `Waiting for the site to supply the tournament's ${week ? 'games' : 'teams'}${forWeek}.`,
    thereafter: 'Without any, it is skipped',
  },
  series: {
    by: 'creator',
    say: () =>
      'Waiting for the creator to add the next series. The pool ends with the World Series.',
  },
  lines: {
    by: 'creator',
    say: ({ forWeek }) => `Waiting for the creator to publish the lines${forWeek}.`,
    thereafter: 'A game without one locks',
  },
  picks: {
    by: 'entrants',
    say: ({ forWeek }) => `Picks are open${forWeek}.`,
    thereafter: 'The next lock is',
  },
  draw: { by: null, say: () => 'Waiting for sales to close.', thereafter: 'The digits are drawn' },
  new_time: {
    by: 'administrator',
    say: ({ week }) =>
      `A game in ${week} is postponed. Waiting for an administrator to give it a new time, or to void it.`,
  },
  results: {
    by: 'grader',
    say: ({ grader, forWeek }) => `Waiting for ${grader} to enter the results${forWeek}.`,
  },
  statistics: {
    by: 'grader',
    say: ({ grader, forWeek }) => `Waiting for ${grader} to complete the statistics${forWeek}.`,
  },
  tiebreaker: {
    by: 'grader',
    say: ({ grader, prizes }) =>
      `Every game is played. ${capitalised(prizes)} are waiting for the tiebreaker answer, from ${grader}.`,
  },
  dispute: {
    by: 'administrator',
    say: ({ prizes }) =>
      `A result is disputed. The ${prizes} wait for an administrator's decision.`,
  },
  review: {
    by: null,
    say: ({ prizes }) =>
      `Play is over. The ${prizes} wait for the review window, in case a result is corrected.`,
    thereafter: 'Prizes are paid',
  },
  week_review: {
    by: null,
    say: ({ week }) =>
      `${week} is over. Its prize waits for the review window, in case a result is corrected.`,
    thereafter: 'It is paid',
  },
};

interface WaitingPool {
  status: PoolStatus;
  resultsBy: ResultsBy;
  currentParticipants: number;
  joinClosesAt: Date | null;
  lockedThrough: Date | null;
  disputed: boolean;
  awaitingTiebreaker: boolean;
  settlesAt: Date | null;
  playWaits: Wait[];
  finishedWeeks: FinishedWeek[];
  free: boolean;
  tournament: string | null;
}

/** In an empty pool nobody owes a pick. Once nobody can join either, only results can end it. */
function withNoEntrants({ playWaits, joinClosesAt, lockedThrough }: WaitingPool) {
  const others = playWaits.filter(
    ({ need }) => !['picks', 'draw', 'results', 'statistics'].includes(need),
  );
  if (others.length === playWaits.length) return others;
  const closed = isRevealed({ locksAt: joinClosesAt }, { lockedThrough });
  return [...others, closed ? waitFor('results') : waitFor('entrants', null, joinClosesAt)];
}

const nextWeekReview = ({ finishedWeeks }: WaitingPool) =>
  finishedWeeks
    .flatMap(({ week, paysAt }) => (paysAt ? waitFor('week_review', week, new Date(paysAt)) : []))
    .toSorted((a, b) => compareText(a.until ?? '', b.until ?? ''))
    .slice(0, 1);

function waitsOf(pool: WaitingPool): Wait[] {
  if (isEnded(pool.status)) return [];
  if (pool.status === 'awaiting_funding') return [waitFor('funding')];

  const waits = pool.currentParticipants > 0 ? [...pool.playWaits] : withNoEntrants(pool);
  if (pool.awaitingTiebreaker) waits.push(waitFor('tiebreaker'));
  if (pool.disputed) waits.unshift(waitFor('dispute'));
  else if (pool.settlesAt) waits.push(waitFor('review', null, pool.settlesAt));
  else waits.unshift(...nextWeekReview(pool));
  const isSupplied = ({ need }: Wait) => pool.tournament && (need === 'teams' || need === 'games');
  return waits.map((wait) => (isSupplied(wait) ? { ...wait, need: 'field' } : wait));
}

/** Says what a pool needs next, and from whom. It reads only the pool's own row. */
export const describeWaits = (pool: WaitingPool): WaitView[] =>
  waitsOf(pool).map(({ need, week, until }) => {
    const { by, say } = WORDING[need];
    const thereafter = pool.free && need === 'review' ? 'The pool ends' : WORDING[need].thereafter;
    const prizes = pool.free ? 'final standings' : 'prizes';
    const grader = pool.resultsBy === 'creator' ? 'the creator' : 'an administrator';
    return {
      need,
      by: by === 'grader' ? pool.resultsBy : by,
      week,
      message: say({ grader, week, forWeek: week ? ` for ${week}` : '', prizes }),
      until,
      thereafter: (until && thereafter) ?? null,
    };
  });
