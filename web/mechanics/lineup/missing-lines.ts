import type { Player } from '#domain/mechanics/lineup/players.ts';
import { matchupName } from '#domain/pools/games.ts';
import type { GameView } from '#domain/protocol/pool-views.ts';
import { countOf } from '#domain/text.ts';
import { api } from '#web/live/api.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';

/** The list is read again at each lock, which reveals more picks. */
export const usePickedPlayers = ({ pool }: PoolState, week: string) =>
  useLoad(`${pool.id} ${week}`, pool.lockedThrough, async () =>
    week
      ? api('GET /api/pools/:id/picked-players', { params: { id: pool.id }, query: { week } })
      : undefined,
  );

/** A picked player with no statistics suggests that his game is not really complete. */
export function missingLinesWarning(
  completing: GameView[],
  pickedIn: Record<string, string[]>,
  withoutLine: Player[],
) {
  const names = withoutLine.flatMap(({ id, name, position }) =>
    completing.some((game) => pickedIn[game.id]?.includes(id)) ? `${name} (${position})` : [],
  );
  const unrevealed = completing.filter(({ id }) => !pickedIn[id]).map(matchupName);
  const sentences = [
    names.length > 0 &&
      `${countOf(names.length, 'picked player has', 'picked players have')} no statistics, and would score nothing: ${names.join(', ')}.`,
    unrevealed.length > 0 &&
      `Picks are still hidden in ${unrevealed.join('; ')}, so a picked player there may have no statistics.`,
  ].filter(Boolean);
  return sentences.length > 0 && `${sentences.join(' ')} Prizes follow the last complete game.`;
}
