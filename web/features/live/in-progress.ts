import { outcomeOfScore } from '#domain/pools/games.ts';
import type { PickView } from '#domain/protocol/sheets.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { screensOf } from '#web/mechanics/registry.ts';
import type { GameInProgress } from '#web/mechanics/screens.ts';

export function gamesInProgress({ games, live }: PoolState): GameInProgress[] {
  const scores = new Map(live.scores.map((score) => [score.id, score]));
  return games.flatMap((game) => {
    const score = game.status === 'live' && scores.get(game.id);
    if (!score) return [];
    return { ...game, ...score, outcome: outcomeOfScore(score.homeScore, score.awayScore) };
  });
}

/** Those of my picks that are being played, and how each stands. */
export function livePicks(state: PoolState, picks: readonly PickView[]) {
  const { standsAt } = screensOf(state.pool);
  return gamesInProgress(state).flatMap((game) =>
    picks.flatMap((pick) =>
      standsAt && pick.slot === game.id
        ? { ...pick, verdict: standsAt(pick, game, state.pool) }
        : [],
    ),
  );
}
