import { countOf } from '../text.ts';

export const RESULTS_BY = ['administrator', 'creator'] as const;
export type ResultsBy = (typeof RESULTS_BY)[number];

export const MAX_REVIEW_MINUTES = 30 * 24 * 60;

const CREATOR_REVIEW_MINUTES = 24 * 60;

/** A creator may be playing, so with real sats their results wait a day for a dispute. */
export function reviewMinutesOf(
  {
    resultsBy,
    reviewMinutes = 0,
    free,
  }: { resultsBy: ResultsBy; reviewMinutes?: number; free?: boolean },
  { practice, payoutReviewMinutes }: { practice: boolean; payoutReviewMinutes: number },
) {
  const least = resultsBy === 'creator' && !practice && !free ? CREATOR_REVIEW_MINUTES : 0;
  return Math.max(least, payoutReviewMinutes, reviewMinutes);
}

export const formatMinutes = (minutes: number) =>
  minutes % 60 === 0 && minutes > 60 ? countOf(minutes / 60, 'hour') : countOf(minutes, 'minute');

/** The form suggests this when the creator enters results, so that the last can be disputed. */
export const DISPUTE_MINUTES = 60;

/** The rule promises a dispute only if the review window is known to leave time for one. */
export function creatorResultsRule(
  reviewMinutes: number | undefined,
  pool?: { free: boolean; coCommissioners: unknown[] },
) {
  const who = pool?.coCommissioners.length ? 'creator or a co-commissioner' : 'creator';
  const rule = `The ${who} enters this pool's results. The administrator and the score feed override them`;
  const ending = pool?.free ? 'The pool ends' : 'Prizes are paid';
  if (reviewMinutes === undefined) return `${rule}.`;
  return reviewMinutes > 0
    ? `${rule}, and any participant can dispute one, until ${formatMinutes(reviewMinutes)} after the last.`
    : `${rule}. ${ending} the moment the last one is entered, with no time to challenge it.`;
}
