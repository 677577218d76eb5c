import { readTeamResults, survivorResultsInput } from '#domain/mechanics/elimination/results.ts';
import { lockMoment } from '#domain/pools/slots.ts';
import { weekName } from '#domain/pools/weeks.ts';
import { parse } from '#domain/protocol/parse.ts';
import { applyGameResults, readResultsFor } from '../game-results.ts';
import type { Tx } from '#server/platform/database/database.ts';
import { announceBoard } from '#server/pools/records/announce.ts';
import type { ResultChange } from '../engine.ts';
import { recordOf, weeksIn, type SurvivorPlay } from './board.ts';

export async function recordSurvivorResults(tx: Tx, play: SurvivorPlay, body: unknown) {
  const input = parse(survivorResultsInput, body);
  const { gameResults, byTeam, week } = readTeamResults(input, weeksIn(play));
  const byGame = readResultsFor(play, {
    ...input,
    gameResults: { ...input.gameResults, ...gameResults },
  });
  const changes: ResultChange[] = applyGameResults(tx, play, byGame);
  if (week === undefined) return changes;

  for (const [team, result] of byTeam) {
    const record = recordOf(tx, play, week);
    const { [team]: old, ...others } = record.results;
    if (result === (old ?? null)) continue;
    record.results = result ? { ...others, [team]: result } : others;
    record.lockedAt ??= lockMoment(play.pool, tx.now());
    announceBoard(tx, play);
    const message = `${team} in ${weekName(week)}: ${result ?? 'no result'}${old ? `, corrected from ${old}` : ''}`;
    changes.push({
      subject: `${week} ${team}`,
      week: weekName(week),
      correction: old !== undefined,
      message,
    });
  }
  return changes;
}
