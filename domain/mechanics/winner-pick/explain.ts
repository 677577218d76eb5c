import type { PoolType, ScoringRules } from '../../pool-types/pool-type.ts';
import type { PoolView } from '../../protocol/pool-views.ts';
import { autoPickLimit, GAME_LOCK_RULE, gamesEnding, type Explanation } from '../mechanic.ts';

export function summarizePickem({ offersDraws, scoring }: PoolType, rules: ScoringRules) {
  const { confidence, againstSpread } = { ...rules, ...scoring };
  if (!againstSpread && (!confidence || scoring?.confidence)) return undefined;
  const straight = offersDraws ? 'a winner or a draw in every game' : 'the winner of every game';
  const pick = againstSpread ? 'every game against the spread' : straight;
  return confidence
    ? `Pick ${pick}, and rank your picks. A right pick earns its rank.`
    : `Pick ${pick}. Each team that covers earns a point.`;
}

export function explainPickem(pool: PoolView, type: PoolType): Explanation {
  const { offersDraws, breaksTiesByHits = false, gamesPerWeek = 14 } = type;
  const confidence = Boolean(pool.scoringRules.confidence);
  const spread = Boolean(pool.scoringRules.againstSpread);
  const straight = offersDraws
    ? 'Pick the winner of each game, or a draw.'
    : 'Pick the winner of each game.';
  const tied = offersDraws
    ? 'A tied game scores only for a draw pick.'
    : 'A tied game scores for nobody.';
  return {
    picks: [
      spread ? 'Pick the team that will cover the spread in each game.' : straight,
      spread && 'A game takes picks once its line is published. After that the line never moves.',
      confidence &&
        `Rank each ${pool.rounds.length > 0 ? 'round' : 'week'}'s games. With ${gamesPerWeek} games, they take the numbers 1 to ${gamesPerWeek}, once each.`,
      GAME_LOCK_RULE,
      confidence && "A locked game's number cannot move.",
      pool.autoPickWeeks > 0 &&
        `If you miss a game, auto-pick takes ${spread ? 'the favorite, or the home team if the line is even' : 'the home team'} as it locks${confidence ? ', at your lowest free number' : ''}. ${autoPickLimit(pool)}`,
    ],
    scoring: [
      confidence
        ? 'A right pick earns the number that you gave it.'
        : 'A right pick earns 1 point.',
      spread
        ? "The line is added to the team's score. If that leaves the teams tied, nobody scores."
        : tied,
      'A void game scores nothing.',
    ],
    ties: [breaksTiesByHits && 'The most right picks breaks a tie.'],
    ending: gamesEnding(pool),
  };
}
