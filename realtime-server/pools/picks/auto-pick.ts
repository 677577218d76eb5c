import { notifyCrowd } from '#server/people/notifications/crowds.ts';
import { chunksOf, groupBy } from '#domain/collections.ts';
import { youOrEntry } from '#domain/pools/entries.ts';
import { inLockOrder } from '#domain/pools/open-weeks.ts';
import type { Slot } from '#domain/pools/slots.ts';
import { isEnded } from '#domain/pools/status.ts';
import { MAX_WEEK } from '#domain/pools/weeks.ts';
import { countOf } from '#domain/text.ts';
import { Tx } from '#server/platform/database/database.ts';
import { json, sql } from '#server/platform/database/sql.ts';
import type { Absentee, LoadedPool } from '../mechanics/engine.ts';
import type { Entrant } from '../records/entrants.ts';
import { Pool } from '../records/pool.ts';
import { announceSave } from './sheet.ts';

type PickedFor = Pick<Entrant, 'id' | 'userId' | 'sheetVersion' | 'teamName' | 'username'> & {
  weeksUsed: number;
};

function noticeFor(
  { id, name, autoPickWeeks, entriesPerUser }: Pool,
  week: string,
  entry: PickedFor,
) {
  const left = autoPickWeeks - entry.weeksUsed;
  const more =
    left > 0
      ? `It can stand in for ${countOf(left, 'more week')}.`
      : 'This is the last week in which it can.';
  const missed = `${youOrEntry({ entriesPerUser }, entry)} missed a pick for ${week} in ${name}`;
  return {
    userId: entry.userId,
    poolId: id,
    type: 'auto_picked',
    thread: `auto-picked:${entry.id}`,
    title: 'Picked for you',
    message: `${missed}, so auto-pick made it.${autoPickWeeks < MAX_WEEK ? ` ${more}` : ''}`,
  } as const;
}

const ENTRIES_AT_ONCE = 500;

/** Fills the missing picks in slots that have just locked. The whole pool must be locked. */
export async function pickForAbsentees(tx: Tx, loaded: LoadedPool, locked: Slot[]) {
  const { pool, engine } = loaded;
  if (pool.autoPickWeeks === 0 || !engine.autoPick || isEnded(pool.status)) return;
  const used = sql`coalesce(auto_picked_weeks, '[]')`;
  for (const [week, slots] of groupBy(inLockOrder(locked), (slot) => slot.week)) {
    const usedNow = sql`${used} @> ${json([week])}`;
    const allowed = await tx.rows<Absentee>(sql`
      select id, joined_at from pool_participants
      where pool_id = ${pool.id} and eliminated_week is null
        and (${usedNow} or jsonb_array_length(${used}) < ${pool.autoPickWeeks})`);
    for (const batch of chunksOf(allowed, ENTRIES_AT_ONCE)) {
      const entryIds = await engine.autoPick(tx, loaded, slots, batch);
      if (entryIds.length === 0) continue;

      const entries = await tx.rows<PickedFor>(sql`
      update pool_participants e set sheet_version = sheet_version + 1,
        auto_picked_weeks = case when ${usedNow} then ${used} else ${used} || ${json([week])} end
      from users u where u.id = e.user_id and e.id = any(${entryIds})
      returning e.id, e.user_id, e.sheet_version, e.team_name, u.username,
        jsonb_array_length(auto_picked_weeks) as weeks_used`);
      for (const entry of entries) announceSave(tx, entry);
      await notifyCrowd(
        tx,
        entries.map((entry) => noticeFor(pool, week, entry)),
      );
    }
  }
}
