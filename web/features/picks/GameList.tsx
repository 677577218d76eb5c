import { Check } from 'lucide-react';
import { typeOf } from '#domain/pool-types/registry.ts';
import { countingGames, isDecided, matchupParts, sidesInOrder } from '#domain/pools/games.ts';
import { lineFor } from '#domain/pools/lines.ts';
import { isEnded } from '#domain/pools/status.ts';
import type { GameView } from '#domain/protocol/pool-views.ts';
import type { League } from '#domain/sports/teams.ts';
import { useIsLocked } from '#web/live/clock.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { Card } from '#web/ui/Card.tsx';
import { GameStatus, kickoffOf } from './GameStatus.tsx';
import { TeamStripe } from './TeamStripe.tsx';
import { useWeek } from './use-week.ts';
import { WeekPicker } from './WeekPicker.tsx';

interface SideProps {
  game: GameView;
  side: 'away' | 'home';
  league: League | undefined;
}

function Side({ game, side, league }: SideProps) {
  const team = game[`${side}Team`];
  return (
    <p className="flex items-center gap-2 text-sm font-semibold">
      <TeamStripe league={league} team={team} className="h-4 w-1.5" />
      <span className="min-w-0 flex-1">
        {side === sidesInOrder(game)[1] && (
          <span className="font-normal text-muted">{matchupParts(game)[1]} </span>
        )}
        {team}
      </span>
      {game.outcome === side && <Check aria-label="Winner" className="text-green" />}
      {game.spread !== null && (
        <span className="shrink-0 font-normal text-muted">{lineFor(side, game.spread)}</span>
      )}
    </p>
  );
}

/** This list is for someone who has not joined, and so has no pick panel. */
export function GameList({ state }: { state: PoolState }) {
  const games = countingGames(state.pool, state.games);
  const { league } = typeOf(state.pool);
  const picker = useWeek(games, (game) => !isDecided(game));
  const isLocked = useIsLocked(state.pool, games);
  if (games.length === 0) return null;

  return (
    <Card title="Games" aside={<WeekPicker {...picker} pool={state.pool} />}>
      <ul className="grid gap-2 sm:grid-cols-2">
        {games
          .filter(({ week }) => week === picker.week)
          .map((game) => (
            <li key={game.id} className="min-w-0 space-y-1 rounded-xl border px-3 py-2">
              {game.title && <p className="text-xs font-bold text-orange">{game.title}</p>}
              {sidesInOrder(game).map((side) => (
                <Side key={side} game={game} side={side} league={league} />
              ))}
              <p className="flex flex-wrap justify-between gap-x-3 text-xs text-muted">
                <span>{kickoffOf(game)}</span>
                <GameStatus
                  game={game}
                  locked={isLocked(game.locksAt) || isEnded(state.pool.status)}
                />
              </p>
            </li>
          ))}
      </ul>
    </Card>
  );
}
