import { outcomeOfScore } from '#domain/pools/games.ts';
import type { GameView } from '#domain/protocol/pool-views.ts';
import type { LiveView } from '#domain/protocol/standings.ts';
import { countOf } from '#domain/text.ts';

const MOST_AT_ONCE = 3;

type Games = { games: GameView[]; live: Pick<LiveView, 'scores'> };

/** A game's `newsKey` changes only when its leader does, or when it ends. */
function headlines({ games, live }: Games) {
  const scores = new Map(live.scores.map((score) => [score.id, score]));
  return games.flatMap((game) => {
    const final = game.status === 'final';
    const { awayScore, homeScore } = (!final && scores.get(game.id)) || game;
    const scored = awayScore !== null && homeScore !== null;
    const ahead = final ? game.outcome : scored && outcomeOfScore(homeScore, awayScore);
    if (!ahead || (!final && awayScore === 0 && homeScore === 0)) return [];

    const [first, second] =
      ahead === 'home' ? [game.homeTeam, game.awayTeam] : [game.awayTeam, game.homeTeam];
    const [lead, level] = final ? ['beat', 'tied with'] : ['lead', 'are tied with'];
    const score = scored
      ? `, ${Math.max(awayScore, homeScore)} to ${Math.min(awayScore, homeScore)}`
      : '';
    const words = `${first} ${ahead === 'draw' ? level : lead} ${second}${score}.`;
    return { newsKey: `${game.id} ${final} ${ahead}`, words };
  });
}

/** Only a change of lead or a final score is worth interrupting a screen reader for. */
export function scoreNews(before: Games, now: Games) {
  const known = new Set(headlines(before).map(({ newsKey }) => newsKey));
  const fresh = headlines(now).filter(({ newsKey }) => !known.has(newsKey));
  const rest = fresh.length - MOST_AT_ONCE;
  return [
    ...fresh.slice(0, MOST_AT_ONCE).map(({ words }) => words),
    ...(rest > 0 ? [`And news from ${countOf(rest, 'more game')}.`] : []),
  ].join(' ');
}
