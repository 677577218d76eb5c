import { BEFORE_EVERYONE } from '#server/pools/records/ids.ts';
import { whyNoNudge, wordNudge } from '#domain/pools/reminders.ts';
import { conflict } from '#domain/problem.ts';
import { countOf } from '#domain/text.ts';
import { DAY } from '#domain/time/display.ts';
import { after } from '#server/platform/clock.ts';
import { Db, Tx } from '#server/platform/database/database.ts';
import type { Viewer } from '#server/platform/site.ts';
import { loadPool } from '#server/pools/mechanics/load-pool.ts';
import { poolWithRight } from '#server/pools/records/access.ts';
import { appendToLog } from '#server/pools/records/log.ts';
import { SentNudge } from './entities.ts';
import { sendReminders } from './remind.ts';
import { openWeeksOf, picksOwed, recipientsAfter } from './unpicked.ts';

/** A nudge is about the week that locks next. */
export async function nextNudge(db: Db, poolId: string, viewer: Viewer) {
  const loaded = await loadPool(db, await poolWithRight(db, poolId, viewer, 'nudge'));
  const [open] = openWeeksOf(loaded, db.now());
  const refusal = open
    ? whyNoNudge(await db.em.find(SentNudge, { poolId }), open[0].week, db.now())
    : { reason: 'There is nothing to pick now', nextAt: null };
  return { loaded, open, refusal };
}

/** Reminds everyone else who has picks to make. One that would reach nobody is not counted. */
export async function nudge(tx: Tx, poolId: string, viewer: Viewer) {
  await tx.lock(`nudge:${poolId}`);
  const { loaded, open, refusal } = await nextNudge(tx, poolId, viewer);
  if (refusal || !open) throw conflict('nudge_refused', refusal?.reason ?? '');
  const [{ week }] = open;

  let nudged = 0;
  for (let from: string | null = BEFORE_EVERYONE; from !== null;) {
    const { entrants, last } = await recipientsAfter(tx, poolId, from);
    const owed = await picksOwed(
      tx,
      loaded,
      entrants,
      [open],
      ({ userId }) => userId !== viewer.id,
    );
    const reminders = owed.map(({ userId, ...own }) => ({
      ...wordNudge(loaded.pool.name, own, viewer.username),
      userId,
      staleAt: own.slot.locksAt ?? after(tx.now(), DAY),
    }));
    await sendReminders(tx, poolId, reminders);
    nudged += reminders.length;
    from = last;
  }
  if (nudged === 0) throw conflict('nudge_refused', `Nobody else has picks to make for ${week}`);

  tx.em.create(SentNudge, { poolId, week, sentAt: tx.now() });
  const message = `Nudged ${countOf(nudged, 'player')} to pick for ${week}`;
  await appendToLog(tx, poolId, viewer, [{ kind: 'nudge', message }]);
  return { week, nudged };
}
