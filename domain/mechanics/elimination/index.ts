import { z } from 'zod';
import { playsTwice } from '../../pools/games.ts';
import type { Contender } from '../../pools/standings.ts';
import { weekName, weekNumber } from '../../pools/weeks.ts';
import type { PoolView } from '../../protocol/pool-views.ts';
import { autoPickLimit, defineMechanic, type Explanation } from '../mechanic.ts';
import type { SeasonOutcome } from './play-season.ts';
import { survivorResultsInput } from './results.ts';
import { survivorSheetInput } from './sheet.ts';

const penalty = ({ lives }: PoolView) => (lives > 1 ? 'costs a life' : 'puts you out');

const explain = (pool: PoolView): Explanation => ({
  picks: [
    'Pick one team to win each week. You can use each team once.',
    `A pick locks with its game. A week without a pick ${penalty(pool)}.`,
    pool.autoPickWeeks > 0 &&
      `If you have no pick at a week's last lock, auto-pick takes a team that plays then and that you have not used: the first home team, or else the first visitor. ${autoPickLimit(pool)}`,
    pool.rebuyEnabled
      ? `If you go out by Week ${pool.rebuyDeadlineWeek}, and not in the last week, you can rebuy once${pool.free ? '' : ' for the entry fee'}${pool.lives > 1 ? ', with one life' : ''}. Teams that you have played stay used.`
      : 'There is no rebuy.',
    pool.rebuyEnabled &&
      'If everyone still in goes out in one week, a rebuy has to survive a week to count. If all who rebought fall at once, they share with those who fell in that wipe-out.',
  ],
  scoring: [
    pool.scoringRules.tieSurvives
      ? `A win or a tie keeps you in, and a loss ${penalty(pool)}.`
      : `A win keeps you in. A loss or a tie ${penalty(pool)}.`,
    pool.lives > 1 &&
      `Each entry has ${pool.lives} lives, and is out when the last one goes. Those still in at the end tie, however many they have left.`,
    'A void game keeps you in, and spends the team.',
    'A week with no games is skipped once a later week has locked, and puts nobody out.',
    `${pool.free ? 'Rank depends' : 'Rank and prizes depend'} only on the week in which you go out.`,
  ],
  ending:
    'Play is over after the last week, or when one player or none is left and no rebuy is open or has yet to count. Those still in can also agree to end it early, and split the pot.',
});

export const elimination = defineMechanic({
  sheetInput: survivorSheetInput,
  explain,
  resultsInput: survivorResultsInput,
  joiningEnds: 'first-lock',
  options: ['lives', 'autoPickWeeks', 'weekLock'],
  rankKey: ({ wipeOutWeek, eliminatedWeek }: Contender & Partial<SeasonOutcome>) => [
    wipeOutWeek ?? eliminatedWeek ?? Infinity,
  ],
  summarize: (_type, _rules, { lives = 1 }) =>
    lives > 1
      ? `Pick one team to win each week, and each team only once. A loss costs one of your ${lives} lives.`
      : undefined,
  scoringFields: { tieSurvives: z.boolean().optional() },
  scoringDefaults: { tieSurvives: false },
  endsWhen: ({ lastWeek }) =>
    `when one player or none is left${lastWeek ? `, or else after ${weekName(lastWeek)}` : ''}`,
  whyGamesUnfit(games, { practice, autoPickWeeks, weekLock }) {
    // Without games a week stays open until its first result, which allows late picks.
    if (games.length === 0 && !practice) return 'A Survivor pool for real sats must have games';
    if (games.length === 0 && (autoPickWeeks || weekLock))
      return 'Auto-pick and a weekly lock need games';
    const label = games.find(({ week }) => weekNumber(week) === null)?.week;
    return label ? `Survivor games need numbered weeks, not "${label}"` : playsTwice(games, 'nfl');
  },
});
