import type { Player } from '#domain/mechanics/lineup/players.ts';
import {
  mergeStatLines,
  STATISTIC_IDS,
  STATISTICS,
  type StatLine,
} from '#domain/mechanics/lineup/points.ts';
import { useResultDraft } from '#web/features/results/use-result-draft.ts';

type Lines = Record<string, StatLine>;

function readKey(key: string) {
  const [name, playerId = ''] = key.split('\n');
  return { playerId, statistic: STATISTIC_IDS.find((id) => id === name) };
}

/** Each statistic is drafted alone, so one person can enter passing while another does kicking. */
export function useLineDraft(players: ReadonlyMap<string, Player> | undefined, stored: Lines) {
  const { typed, setAll, conflicts, clear } = useResultDraft<number>((key) => {
    const { playerId, statistic } = readKey(key);
    return (
      statistic && {
        name: `${players?.get(playerId)?.name ?? 'A new player'}, ${STATISTICS[statistic][1]}`,
        saved: stored[playerId]?.[statistic] ?? 0,
        inWords: String,
      }
    );
  });

  const statistics: Lines = {};
  for (const [key, count] of typed) {
    const { playerId, statistic } = readKey(key);
    if (statistic) (statistics[playerId] ??= {})[statistic] = count;
  }

  const layOver = (lines: Lines) =>
    setAll(
      Object.entries(lines).flatMap(([playerId, line]) =>
        Object.entries(line).map(([name, count]) => [`${name}\n${playerId}`, count] as const),
      ),
    );
  const lineOf = (playerId: string) =>
    mergeStatLines(stored[playerId] ?? {}, statistics[playerId] ?? {});
  return { statistics, lineOf, layOver, conflicts, clear };
}
