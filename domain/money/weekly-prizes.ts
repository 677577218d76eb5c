import { sum } from '../collections.ts';
import { percentFor } from '../mechanics/squares/periods.ts';
import { isEnded, type PoolStatus } from '../pools/status.ts';

/** A week is finished once everything in it is final or void. */
export interface FinishedWeek {
  week: string;
  /** Its prize is due at this instant. It is null once that is settled, or if it has no prize. */
  paysAt: string | null;
  paidSats: number;
  /** In squares, this marks a period in review whose winning square was never sold. */
  unsold?: true;
}

interface Pot {
  status: PoolStatus;
  prizePool: number;
  weeklyPrizePercent: number;
  periodPercents?: readonly number[];
  prizeWeeks: readonly string[];
  finishedWeeks: readonly FinishedWeek[];
}

export const WEEKLY_PRIZE_STATUSES = ['open', 'review', 'paid', 'unwon'] as const;

export interface WeeklyPrize {
  week: string;
  status: (typeof WEEKLY_PRIZE_STATUSES)[number];
  sats: number;
  paysAt: string | null;
}

export const weekPrizeSats = (receiptsSats: number, percent: number, weeks: number) =>
  weeks > 0 ? Math.floor((receiptsSats * percent) / (100 * weeks)) : 0;

/**
 * A week that is yet to be paid is worth its share of the receipts so far. In squares, a period that
 * nobody won also passes its share to the next, and cannot have it back once that one is paid.
 */
export function weeklyPrizes(pot: Pot): WeeklyPrize[] {
  const { prizePool, prizeWeeks, periodPercents = [] } = pot;
  const equalShare = weekPrizeSats(prizePool, pot.weeklyPrizePercent, prizeWeeks.length);
  const ended = isEnded(pot.status);
  const carries = periodPercents.length > 0;
  const lastPaid = carries ? prizeWeeks.findLastIndex((week) => isPaidWeek(pot, week)) : -1;
  let unclaimed = 0;

  function prizeOf(week: string, share: number): WeeklyPrize {
    const finished = pot.finishedWeeks.find((one) => one.week === week);
    const { paidSats = 0, paysAt = null } = finished ?? {};
    if (paidSats > 0) return { week, status: 'paid', sats: paidSats, paysAt: null };
    if (paysAt && !ended)
      return { week, status: 'review', sats: finished?.unsold ? 0 : share, paysAt };
    const over = finished !== undefined || ended || pot.status === 'settling';
    return { week, status: over ? 'unwon' : 'open', sats: over ? 0 : share, paysAt: null };
  }

  return prizeWeeks.map((week, at) => {
    if (!carries) return prizeOf(week, equalShare);
    unclaimed += weekPrizeSats(prizePool, percentFor({ periodPercents }, week), 1);
    const prize = prizeOf(week, at < lastPaid ? 0 : unclaimed);
    unclaimed -= prize.sats;
    return prize;
  });
}

/** The season's places share whatever the weeks have not won and cannot still win. */
export const seasonPrizeSats = (pot: Pot) =>
  pot.prizePool - sum(weeklyPrizes(pot).map(({ sats }) => sats));

export const paidToWeeks = ({ finishedWeeks }: Pick<Pot, 'finishedWeeks'>) =>
  sum(finishedWeeks.map(({ paidSats }) => paidSats));

export const isPaidWeek = ({ finishedWeeks }: Pick<Pot, 'finishedWeeks'>, week: string) =>
  finishedWeeks.some((one) => one.week === week && one.paidSats > 0);
