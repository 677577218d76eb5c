import { formatSats } from '../../money/sats.ts';
import type { PoolType } from '../../pool-types/pool-type.ts';
import { formatMinutes } from '../../pools/review.ts';
import type { PoolView } from '../../protocol/pool-views.ts';
import { formatTime } from '../../time/display.ts';
import type { Explanation } from '../mechanic.ts';
import { DRAW_IN_WORDS } from './draw.ts';
import { percentFor, PERIODS, SQUARES } from './periods.ts';

export function explainSquares(pool: PoolView, _type: PoolType, board: unknown): Explanation {
  const { commitment } = (board ?? {}) as { commitment?: string };
  const closes = pool.joinClosesAt ? formatTime(pool.joinClosesAt) : 'at kickoff';
  const ending = 'Play is over when the game is final or void.';
  return {
    picks: [],
    scoring: [
      "The last digit of the home team's score picks a row, and the away team's picks a column.",
      'One square wins after the first quarter, at half time, after the third quarter and at the end. The end includes any overtime.',
    ],
    ending,
    sections: {
      Entering: [
        pool.entryFee > 0 ? `Each square costs ${formatSats(pool.entryFee)}.` : 'Squares are free.',
        `There are ${SQUARES}, and one person may hold up to ${pool.entriesPerUser}. Choose yours, or take any.`,
        'If one that you chose is taken first, you get another and are told. All are alike until the draw.',
        `Sales close ${closes}, unless the creator closes them sooner. Until then you can give a square back${pool.entryFee > 0 ? ' for a refund' : ''}.`,
      ],
      Picking: [
        'There is nothing to pick. The digits are drawn when sales close.',
        Boolean(commitment) &&
          `They follow from a secret, whose SHA-256 has been public since the pool was made: ${commitment}.`,
        DRAW_IN_WORDS,
        'The secret is then shown, and your browser checks the draw for itself.',
        "So neither the creator nor a player can steer it. The site's operator holds the secret, and could work out a draw in advance.",
      ],
      Ties: [],
    },
  };
}

export function periodPrizeRules(pool: PoolView, reviewMinutes: number) {
  const shares = PERIODS.map(({ name }) => `${name} ${percentFor(pool, name)}%`);
  return [
    `The whole prize pool goes to players: ${shares.join(', ')}. Each is rounded down, and the final takes what is left.`,
    pool.sponsoredPool && `The creator has put in ${formatSats(pool.sponsoredPrizeAmount)}.`,
    `Each is paid ${reviewMinutes > 0 ? `${formatMinutes(reviewMinutes)} after` : 'with'} its score, and then stays paid.`,
    "An unsold square's prize moves on to the next period. At the end, it is shared equally by the sold squares.",
    'If the game is void or the pool is canceled, what is left goes back in proportion to what each paid in.',
  ];
}
