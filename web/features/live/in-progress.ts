import { outcomeOfScore } from '#domain/pools/games.ts';
import type { PickView } from '#domain/protocol/sheets.ts';
import type { PoolState } from '#web/live/hooks.ts';
import type { GameInProgress, JudgeLivePick } from '#web/mechanics/screens.ts';

export function gamesInProgress({ games, live }: PoolState): GameInProgress[] {
  const scores = new Map(live.scores.map((score) => [score.id, score]));
  return games.flatMap((game) => {
    const score = game.status === 'live' && scores.get(game.id);
    if (!score) return [];
    return { ...game, ...score, outcome: outcomeOfScore(score.homeScore, score.awayScore) };
  });
}

export function livePicks(state: PoolState, picks: readonly PickView[], judge?: JudgeLivePick) {
  return gamesInProgress(state).flatMap((game) =>
    picks.flatMap((pick) =>
      judge && pick.slot === game.id ? { ...pick, verdict: judge(pick, game, state.pool) } : [],
    ),
  );
}
