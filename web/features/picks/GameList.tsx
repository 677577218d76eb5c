import { clsx } from 'clsx';
import { countingGames, isDecided } from '#domain/pools/games.ts';
import { formatLine } from '#domain/pools/lines.ts';
import { useLocks } from '#web/live/clock.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { Card } from '#web/ui/Card.tsx';
import { GameStatus, kickoffOf } from './GameStatus.tsx';
import { useWeek } from './use-week.ts';
import { WeekPicker } from './WeekPicker.tsx';

/** What there is to pick, for someone who has not joined. */
export function GameList({ state }: { state: PoolState }) {
  const games = countingGames(state.pool, state.games);
  const picker = useWeek(games, (game) => !isDecided(game));
  const isLocked = useLocks(
    state.pool,
    games.map(({ locksAt }) => locksAt),
  );
  if (games.length === 0) return null;

  return (
    <Card title="Games" aside={<WeekPicker {...picker} />}>
      <ul className="divide-y">
        {games
          .filter(({ week }) => week === picker.week)
          .map((game) => (
            <li key={game.id} className="space-y-0.5 py-2.5 first:pt-0 last:pb-0">
              <p className="font-semibold">
                <span className={clsx(game.outcome === 'away' && 'text-green')}>
                  {game.awayTeam}
                </span>
                <span className="font-normal text-muted"> @ </span>
                <span className={clsx(game.outcome === 'home' && 'text-green')}>
                  {game.homeTeam}
                </span>
                {game.spread !== null && (
                  <span className="font-normal text-muted"> ({formatLine(game.spread)})</span>
                )}
                {game.outcome && game.outcome !== 'draw' && (
                  <span className="sr-only">, won by {game.result}</span>
                )}
              </p>
              <p className="flex flex-wrap justify-between gap-x-3 text-xs text-muted">
                <span>{kickoffOf(game)}</span>
                <GameStatus game={game} locked={isLocked(game.locksAt)} />
              </p>
            </li>
          ))}
      </ul>
    </Card>
  );
}
