import { readTeamResults, survivorResultsInput } from '#domain/mechanics/elimination/results.ts';
import { lockMoment } from '#domain/pools/slots.ts';
import { weekName } from '#domain/pools/weeks.ts';
import { parse } from '#domain/protocol/parse.ts';
import type { Tx } from '#server/platform/database/database.ts';
import type { ResultChange } from '../engine.ts';
import { applyGameResults, readResultsFor } from '../game-results.ts';
import { announceBoard } from '../loaded-pool.ts';
import { type LoadedSurvivor, weekRecordOf, weeksIn } from './board.ts';

export async function recordSurvivorResults(tx: Tx, loaded: LoadedSurvivor, body: unknown) {
  const input = parse(survivorResultsInput, body);
  const { gameResults, byTeam, week } = readTeamResults(input, weeksIn(loaded));
  const byGame = readResultsFor(loaded, {
    ...input,
    gameResults: { ...input.gameResults, ...gameResults },
  });
  const changes: ResultChange[] = applyGameResults(tx, loaded, byGame);
  if (week === undefined) return changes;

  for (const [team, result] of byTeam) {
    const record = weekRecordOf(tx, loaded, week);
    const { [team]: old, ...others } = record.results;
    if (result === (old ?? null)) continue;
    record.results = result ? { ...others, [team]: result } : others;
    record.lockedAt ??= lockMoment(loaded.pool, tx.now());
    announceBoard(tx, loaded);
    const message = `${team} in ${weekName(week)}: ${result ?? 'no result'}${old ? `, corrected from ${old}` : ''}`;
    const subject = `${week} ${team}`;
    changes.push({ subject, week: weekName(week), correction: old !== undefined, message });
  }
  return changes;
}
