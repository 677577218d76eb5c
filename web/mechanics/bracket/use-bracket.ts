import { useMemo } from 'react';
import { formatOf, type Round } from '#domain/mechanics/bracket/formats.ts';
import { drawBracket, type Calls, type SeededTeam } from '#domain/mechanics/bracket/tree.ts';
import type { ScoringRules } from '#domain/pool-types/pool-type.ts';
import { typeOf } from '#domain/pool-types/registry.ts';
import { countOf } from '#domain/text.ts';

export const useBracket = (
  { poolType, scoringRules }: { poolType: string; scoringRules?: ScoringRules },
  teams: SeededTeam[],
) =>
  useMemo(
    () => drawBracket(formatOf(typeOf({ poolType }), scoringRules), teams),
    [poolType, scoringRules, teams],
  );

export const pointsLabel = ({ winnerPoints, lengthPoints }: Round) =>
  `${countOf(winnerPoints, 'point')}${lengthPoints ? `, +${lengthPoints} for length` : ' a game'}`;

/** A call that was cleared is listed with a null team. */
export const changedCalls = (from: Calls, to: Calls) =>
  [...new Set([...Object.keys(from), ...Object.keys(to)])]
    .filter((id) => from[id]?.team !== to[id]?.team || from[id]?.games !== to[id]?.games)
    .map((gameId) => ({
      gameId,
      team: to[gameId]?.team ?? null,
      games: to[gameId]?.games ?? null,
    }));
