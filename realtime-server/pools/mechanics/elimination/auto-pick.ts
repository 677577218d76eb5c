import { forgetGrading } from './mid-week.ts';
import { groupBy } from '#domain/collections.ts';
import { teamsAtLastLock } from '#domain/mechanics/elimination/auto-pick.ts';
import { nflTeamKey } from '#domain/mechanics/elimination/weeks.ts';
import type { Slot } from '#domain/pools/slots.ts';
import { weekName } from '#domain/pools/weeks.ts';
import { Tx } from '#server/platform/database/database.ts';
import { sql } from '#server/platform/database/sql.ts';
import { idsOf } from '../../records/ids.ts';
import type { Absentee } from '../engine.ts';
import { slotsIn } from '../loaded-pool.ts';
import { weeksIn, type LoadedSurvivor } from './board.ts';
import { teamPicks } from './entities.ts';

/** A week's last lock can pass with nothing locking, as when its last game is postponed. */
export function slotsPastLastLock(loaded: LoadedSurvivor) {
  const due = weeksIn(loaded).filter(
    (week) => teamsAtLastLock(week, loaded.pool.lockedThrough).length > 0,
  );
  return due.flatMap(({ number }) => slotsIn(loaded, weekName(number)));
}

/** A team that an entry has picked for a later week counts as used. */
export async function autoPickTeams(
  tx: Tx,
  loaded: LoadedSurvivor,
  [slot]: Slot[],
  entries: Absentee[],
) {
  const week = weeksIn(loaded).find(({ number }) => weekName(number) === slot?.week);
  const teams = week ? teamsAtLastLock(week, loaded.pool.lockedThrough) : [];
  if (!week || teams.length === 0) return [];

  const picksOf = groupBy(await teamPicks.read(tx, idsOf(entries)), (pick) => pick.participantId);
  const excused = await tx.rows<{ participantId: string }>(sql`
    select participant_id from survivor_closed_weeks
    where participant_id = any(${idsOf(entries)}) and week = ${week.number} and excused`);
  const excusedIds = new Set(excused.map(({ participantId }) => participantId));
  const made = entries.flatMap(({ id }) => {
    const held = picksOf.get(id) ?? [];
    if (held.some((pick) => Number(pick.slot) === week.number)) return [];
    if (excusedIds.has(id)) return [];
    const used = new Set(held.map(({ pick }) => nflTeamKey(pick)));
    const unused = teams.find(({ key }) => !used.has(key));
    return unused ? { participantId: id, slot: String(week.number), pick: unused.team } : [];
  });
  await teamPicks.save(tx, made, { automatic: true });
  // The team may have played already, which no later result would bring to light.
  if (made.length > 0) await forgetGrading(tx, loaded.pool.id);
  return made.map(({ participantId }) => participantId);
}
