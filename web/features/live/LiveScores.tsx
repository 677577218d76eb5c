import { clsx } from 'clsx';
import { typeOf } from '#domain/pool-types/registry.ts';
import { matchupName, sidesInOrder } from '#domain/pools/games.ts';
import type { PickView } from '#domain/protocol/sheets.ts';
import { findTeam, type League } from '#domain/sports/teams.ts';
import { useSheet, type PoolState } from '#web/live/hooks.ts';
import { screensOf } from '#web/mechanics/registry.ts';
import type { GameInProgress } from '#web/mechanics/screens.ts';
import { Badge, TONES } from '#web/ui/Badge.tsx';
import { Card } from '#web/ui/Card.tsx';
import { teamColorStyle } from '../picks/team-colors.ts';
import { gamesInProgress, livePicks } from './in-progress.ts';

interface TileProps {
  game: GameInProgress;
  league: League | undefined;
  picks: ReturnType<typeof livePicks>;
}

function Tile({ game, league, picks }: TileProps) {
  return (
    <li
      aria-label={matchupName(game)}
      className="min-w-0 overflow-hidden rounded-xl border bg-raised text-xs"
    >
      <p className="flex items-center gap-1.5 px-2 py-1 font-semibold">
        <span className="size-1.5 shrink-0 animate-pulse rounded-full bg-red" />
        <span className="truncate">{game.detail || 'Live'}</span>
      </p>
      {sidesInOrder(game).map((side) => {
        const team = findTeam(league, game[`${side}Team`]);
        return (
          <p
            key={side}
            style={team && teamColorStyle(team.color)}
            className={clsx(
              'flex h-8 items-center justify-between gap-1 border-t bg-surface px-2 text-sm',
              game.outcome === side && 'font-extrabold',
            )}
          >
            <span className="truncate">{team?.nickname ?? game[`${side}Team`]}</span>{' '}
            <span className="shrink-0 text-lg">{game[`${side}Score`]}</span>
          </p>
        );
      })}
      {picks.map(({ id, pick, automatic, verdict: [label, tone] }) => (
        <p key={id} className={clsx('flex justify-between gap-1 px-2 py-1', TONES[tone])}>
          <span className="truncate">
            <span className="sr-only">Your pick: </span>
            {findTeam(league, pick)?.nickname ?? pick}
            {automatic && ' (auto)'}
          </span>{' '}
          <b className="shrink-0">{label}</b>
        </p>
      ))}
    </li>
  );
}

function Scores({ state, picks }: { state: PoolState; picks: PickView[] }) {
  const games = gamesInProgress(state);
  if (games.length === 0) return null;
  const mine = livePicks(state, picks, screensOf(state.pool).judgeLivePick);
  const good = mine.filter(({ verdict: [, tone] }) => tone === 'green').length;
  const tally = mine.length > 1 && (
    <Badge tone={good > 0 ? 'green' : 'grey'}>{`${good} of ${mine.length} going your way`}</Badge>
  );
  return (
    <Card title="Live Scores" aside={tally}>
      <ul className="grid grid-cols-[repeat(auto-fill,minmax(7.5rem,1fr))] items-start gap-2">
        {games.map((game) => (
          <Tile
            key={game.id}
            game={game}
            league={typeOf(state.pool).league}
            picks={mine.filter(({ slot }) => slot === game.id)}
          />
        ))}
      </ul>
    </Card>
  );
}

function WithMyPicks({ state }: { state: PoolState }) {
  return <Scores state={state} picks={useSheet(state).data?.picks ?? []} />;
}

export const LiveScores = ({ state }: { state: PoolState }) =>
  state.me?.eliminated === false ? (
    <WithMyPicks state={state} />
  ) : (
    <Scores state={state} picks={[]} />
  );
