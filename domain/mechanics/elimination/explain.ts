import type { PoolView } from '../../protocol/pool-views.ts';
import type { Explanation } from '../mechanic.ts';

export const explainSurvivor = (pool: PoolView): Explanation => ({
  picks: [
    'Pick one team to win each week. You can use each team once.',
    'A pick locks with its game. A week without a pick puts you out.',
    pool.rebuyEnabled
      ? `If you go out by Week ${pool.rebuyDeadlineWeek}, and not in the last week, you can rebuy once for the entry fee. Teams that you have played stay used.`
      : 'There is no rebuy.',
    pool.rebuyEnabled &&
      'If everyone still in goes out in one week, a rebuy has to survive a week to count. If all who rebought fall at once, they share with those who fell in that wipe-out.',
  ],
  scoring: [
    pool.scoringRules.tieSurvives
      ? 'A win or a tie keeps you in, and a loss puts you out.'
      : 'A win keeps you in. A loss or a tie puts you out.',
    'A void game keeps you in, and spends the team.',
    'A week with no games is skipped once a later week has locked, and puts nobody out.',
    'Rank and prizes depend only on the week in which you go out.',
  ],
  ending:
    'Play is over after the last week, or when one player or none is left and no rebuy is open or has yet to count.',
});
