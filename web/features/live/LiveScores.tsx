import { clsx } from 'clsx';
import { typeOf } from '#domain/pool-types/registry.ts';
import { matchupName } from '#domain/pools/games.ts';
import type { PickView } from '#domain/protocol/sheets.ts';
import { findTeam } from '#domain/sports/teams.ts';
import { useSheet, type PoolState } from '#web/live/hooks.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Card } from '#web/ui/Card.tsx';
import { gamesInProgress, livePicks } from './in-progress.ts';

function Scores({ state, picks }: { state: PoolState; picks: PickView[] }) {
  const games = gamesInProgress(state);
  const mine = livePicks(state, picks);
  const short = (team: string) => findTeam(typeOf(state.pool).league, team)?.nickname ?? team;
  if (games.length === 0) return null;
  return (
    <Card title="Live Scores">
      <ul className="grid grid-cols-2 gap-2 sm:grid-cols-3 xl:grid-cols-4">
        {games.map((game) => (
          <li
            key={game.id}
            aria-label={matchupName(game)}
            className="min-w-0 space-y-1 rounded-xl border p-2.5 text-sm"
          >
            <p className="truncate text-xs font-semibold text-red">{game.detail || 'Live'}</p>
            {(['away', 'home'] as const).map((side) => (
              <p
                key={side}
                className={clsx(
                  'flex justify-between gap-2',
                  game.outcome === side ? 'font-bold' : 'text-muted',
                )}
              >
                <span className="truncate">{short(game[`${side}Team`])}</span>{' '}
                <span className="shrink-0">{game[`${side}Score`]}</span>
              </p>
            ))}
            {mine
              .filter(({ slot }) => slot === game.id)
              .map(({ id, pick, verdict: [label, tone] }) => (
                <p
                  key={id}
                  className="flex flex-wrap items-center justify-between gap-1 border-t pt-1.5 text-xs"
                >
                  <span className="min-w-0">
                    <span className="sr-only">Your pick: </span>
                    {short(pick)}
                  </span>{' '}
                  <Badge tone={tone}>{label}</Badge>
                </p>
              ))}
          </li>
        ))}
      </ul>
    </Card>
  );
}

function WithMyPicks({ state }: { state: PoolState }) {
  const picks = useSheet(state.pool.id).data?.picks ?? [];
  return <Scores state={state} picks={state.me?.eliminated ? [] : picks} />;
}

export const LiveScores = ({ state, entered }: { state: PoolState; entered: boolean }) =>
  entered ? <WithMyPicks state={state} /> : <Scores state={state} picks={[]} />;
