import type { SurvivorPlayer } from './players.ts';
import type { SeasonOutcome } from '#domain/mechanics/elimination/play-season.ts';
import {
  mayTakeBack,
  rebuyClosesAt,
  whyCannotRebuy,
} from '#domain/mechanics/elimination/rebuys.ts';
import type { Season } from '#domain/mechanics/elimination/season.ts';
import { formatSats } from '#domain/money/sats.ts';
import { youOrEntry } from '#domain/pools/entries.ts';
import { weekName } from '#domain/pools/weeks.ts';
import { countOf } from '#domain/text.ts';
import type { Notice } from '#server/people/notifications/notify.ts';
import type { Pool } from '../../records/pool.ts';

type Told = Omit<Notice, 'poolId'>;

/** Returns what to tell an entrant whose outcome differs from the one that was stored. */
export function noticesFor(
  player: SurvivorPlayer,
  { eliminatedWeek: outIn, wipeOutWeek, spareLivesLost }: SeasonOutcome,
  pool: Pool,
  season: Season,
  over: boolean,
): Told[] {
  const { entry } = player;
  const told: Told[] = [];
  const who = youOrEntry(pool, entry);
  const which =
    pool.entriesPerUser > 1
      ? ` This is about your entry "${entry.teamName ?? entry.username}".`
      : '';
  const refunded = entry.rebuyWeek !== player.rebuyWeek;
  if (refunded) {
    const returned =
      pool.entryFee > 0 ? ` ${formatSats(pool.entryFee)} went back to your balance.` : '';
    const message = `A correction in ${pool.name} undid your rebuy.${returned}${which}`;
    told.push({ type: 'refund', title: 'Refund', message });
  }
  const moved = outIn !== entry.eliminatedWeek;
  const lostIn = spareLivesLost.findLast((week) => !entry.spareLivesLost?.includes(week));
  if (outIn === null && !moved && lostIn !== undefined) {
    const left = countOf(pool.lives - spareLivesLost.length, 'life is', 'lives are');
    const message = `${who} lost a life in ${weekName(lostIn)} of ${pool.name}. ${left} left.`;
    return [...told, { type: 'life_lost', title: 'A life lost', message }];
  }
  if (outIn === null) {
    const message = `A new result in ${pool.name} undid your elimination.${which}`;
    return moved ? [...told, { type: 'restored', title: 'You are back in', message }] : told;
  }

  if (moved) {
    const rank = wipeOutWeek
      ? ` Your rebuy did not survive a week, so you rank with those who fell in ${weekName(wipeOutWeek)}.`
      : '';
    const message = `${who} went out of ${pool.name} in ${weekName(outIn)}.${rank}`;
    told.push({ type: 'eliminated', title: 'Eliminated', message });
  }
  if ((moved || refunded) && !over && !whyCannotRebuy(player, outIn, season)) {
    const price = pool.free ? 'free' : formatSats(pool.entryFee);
    const message = mayTakeBack(player, season.at)
      ? `Another correction in ${pool.name} means that you need your refunded rebuy after all. Take it back for ${price}, and your later picks stand.`
      : `Buy back into ${pool.name} for ${price}, and pick in ${weekName(outIn + 1)}.`;
    const until = rebuyClosesAt(player, outIn, season);
    told.push({ type: 'rebuy_open', title: 'Rebuy open', message: message + which, until });
  }
  return told;
}
