import type { Actor } from '#server/platform/site.ts';
import { weeksOf } from '#domain/pools/weeks.ts';
import type { Tx } from '#server/platform/database/database.ts';
import type { LoadedPool, ResultChange } from '../mechanics/engine.ts';
import { slotsOf } from '../mechanics/loaded-pool.ts';
import { broadcast } from '../records/broadcast.ts';
import { appendToLog } from '../records/log.ts';
import type { Pool } from '../records/pool.ts';

export function logResults(tx: Tx, pool: Pool, actor: Actor | null, changes: ResultChange[]) {
  const lines = changes.map(
    ({ correction, message, subject }) =>
      ({ subject, kind: correction ? 'correction' : 'result', message }) as const,
  );
  return appendToLog(tx, pool.id, actor, lines);
}

/** The words carry no counts, so that someone who has them unread is not notified again. */
function wordsFor(loaded: LoadedPool, changes: ResultChange[]) {
  const { name } = loaded.pool;
  const weeks = weeksOf(changes);
  const which = weeks.length === 1 ? `${weeks[0]} results` : 'Results';
  if (changes.some(({ correction }) => correction))
    return { title: 'Results corrected', message: `${which} were corrected for ${name}.` };
  if (slotsOf(loaded).every(({ week, decided }) => decided || !weeks.includes(week)))
    return {
      title: 'Results posted',
      message: `${which} are in for ${name}.`,
      recapOf: weeks.at(-1),
    };
  const message = `${which} so far were updated for ${name}. More are to come.`;
  return { title: 'Results updated', message };
}

/** Call it once the pool is regraded, since only then is it known whether a week is complete. */
export async function tellEntrants(tx: Tx, loaded: LoadedPool, changes: ResultChange[]) {
  if (changes.length === 0) return;
  const { id: poolId } = loaded.pool;
  const thread = `results:${poolId}`;
  await broadcast(tx, { poolId, type: 'results_posted', thread, ...wordsFor(loaded, changes) });
}
