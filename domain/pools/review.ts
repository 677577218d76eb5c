import { countOf } from '../text.ts';

export const RESULTS_BY = ['administrator', 'creator'] as const;
export type ResultsBy = (typeof RESULTS_BY)[number];

export const MAX_REVIEW_MINUTES = 30 * 24 * 60;

const CREATOR_REVIEW_MINUTES = 24 * 60;

/** A creator may be playing, so with real sats their results wait a day for a dispute. */
export function reviewMinutesOf(
  { resultsBy, reviewMinutes = 0 }: { resultsBy: ResultsBy; reviewMinutes?: number },
  { practice, payoutReviewMinutes }: { practice: boolean; payoutReviewMinutes: number },
) {
  const least = resultsBy === 'creator' && !practice ? CREATOR_REVIEW_MINUTES : 0;
  return Math.max(least, payoutReviewMinutes, reviewMinutes);
}

export const formatMinutes = (minutes: number) =>
  minutes % 60 === 0 && minutes > 60 ? countOf(minutes / 60, 'hour') : countOf(minutes, 'minute');

export const CREATOR_RESULTS_RULE =
  "The creator enters this pool's results. The administrator and the score feed override them, and any entrant can dispute one.";
