import { groupBy } from '#domain/collections.ts';
import { teamsAtLastLock } from '#domain/mechanics/elimination/auto-pick.ts';
import { nflTeamKey } from '#domain/mechanics/elimination/weeks.ts';
import type { Slot } from '#domain/pools/slots.ts';
import { weekName } from '#domain/pools/weeks.ts';
import { Tx } from '#server/platform/database/database.ts';
import { idsOf } from '../../records/ids.ts';
import type { Absentee } from '../engine.ts';
import { weeksIn, type LoadedSurvivor } from './board.ts';
import { teamPicks } from './entities.ts';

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
  const made = entries.flatMap(({ id }) => {
    const held = picksOf.get(id) ?? [];
    if (held.some((pick) => Number(pick.slot) === week.number)) return [];
    const used = new Set(held.map(({ pick }) => nflTeamKey(pick)));
    const unused = teams.find(({ key }) => !used.has(key));
    return unused ? { participantId: id, slot: String(week.number), pick: unused.team } : [];
  });
  await teamPicks.save(tx, made, { automatic: true });
  return made.map(({ participantId }) => participantId);
}
