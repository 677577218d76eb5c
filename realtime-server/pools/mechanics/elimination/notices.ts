import type { Run } from '#domain/mechanics/elimination/play-season.ts';
import { mayTakeBack, rebuyBar, rebuyClosesAt } from '#domain/mechanics/elimination/rebuys.ts';
import type { Season } from '#domain/mechanics/elimination/season.ts';
import { formatSats } from '#domain/money/sats.ts';
import { weekName } from '#domain/pools/weeks.ts';
import type { Notice } from '#server/people/notifications/notify.ts';
import type { Pool } from '#server/pools/records/pool.ts';
import type { EntryRunner } from './board.ts';

type Told = Omit<Notice, 'poolId'>;

/** What an entrant is told when their run differs from the one that was stored. */
export function noticesFor(
  runner: EntryRunner,
  { eliminatedWeek: outIn, wipeOutWeek }: Run,
  pool: Pool,
  season: Season,
  over: boolean,
): Told[] {
  const { entry } = runner;
  const told: Told[] = [];
  const refunded = entry.rebuyWeek !== runner.rebuyWeek;
  if (refunded) {
    const returned =
      pool.entryFee > 0 ? ` ${formatSats(pool.entryFee)} went back to your balance.` : '';
    const message = `A correction in ${pool.name} undid your rebuy.${returned}`;
    told.push({ type: 'refund', title: 'Refund', message });
  }
  const moved = outIn !== entry.eliminatedWeek;
  if (outIn === null) {
    const message = `A new result in ${pool.name} undid your elimination.`;
    return moved ? [...told, { type: 'restored', title: 'You are back in', message }] : told;
  }

  if (moved) {
    const rank = wipeOutWeek
      ? ` Your rebuy did not survive a week, so you rank with those who fell in ${weekName(wipeOutWeek)}.`
      : '';
    const message = `You went out of ${pool.name} in ${weekName(outIn)}.${rank}`;
    told.push({ type: 'eliminated', title: 'Eliminated', message });
  }
  if ((moved || refunded) && !over && !rebuyBar(runner, outIn, season)) {
    const price = formatSats(pool.entryFee);
    const message = mayTakeBack(runner, season.at)
      ? `Another correction in ${pool.name} means that you need your refunded rebuy after all. Take it back for ${price}, and your later picks stand.`
      : `Buy back into ${pool.name} for ${price}, and pick in ${weekName(outIn + 1)}.`;
    const until = rebuyClosesAt(runner, outIn, season);
    told.push({ type: 'rebuy_open', title: 'Rebuy open', message, until });
  }
  return told;
}
