import { Link } from '@tanstack/react-router';
import { useState } from 'react';
import { hasSquares } from '#domain/pool-types/registry.ts';
import { sidesInOrder } from '#domain/pools/games.ts';
import { isEnded } from '#domain/pools/status.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { findTeam } from '#domain/sports/teams.ts';
import { formatPoints } from '#domain/text.ts';
import { LiveScores } from '#web/features/live/LiveScores.tsx';
import { gamesInProgress } from '#web/features/live/in-progress.ts';
import { StandingList } from '#web/features/standings/StandingList.tsx';
import { anyoneLeads } from '#web/features/standings/places.ts';
import { useLobby, usePool } from '#web/live/hooks.ts';
import { ButtonLink } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { PoolGrid } from './PoolCard.tsx';
const POOLS_SHOWN = 6;
const ROWS_SHOWN = 5;

function Watch({ id }: { id: string }) {
  const { state } = usePool(id);
  if (!state) return null;
  const live = state.live.entries.length > 0;
  const rows = (live ? state.live.entries : state.leaderboard.entries).slice(0, ROWS_SHOWN);
  const follow = (
    <ButtonLink to="/pools/$id" params={{ id }} size="small">
      Watch
    </ButtonLink>
  );
  return (
    <div className="grid items-start gap-4 lg:grid-cols-2">
      <Card title={state.pool.name} aside={follow}>
        <StandingList label="Leaders" rows={rows} projected={anyoneLeads(state)} />
        {live && <p className="text-xs text-muted">If the games ended now.</p>}
      </Card>
      <LiveScores state={state} />
    </div>
  );
}

const isWorthWatching = (pool: PoolView) =>
  pool.live && !hasSquares(pool) && pool.currentParticipants > 1;

/** Gives the public pools in play, and the fullest of those whose games are on. */
function usePublicPools() {
  const pools = useLobby().state?.pools.filter(({ status }) => !isEnded(status)) ?? [];
  const [fullest] = pools
    .filter(isWorthWatching)
    .toSorted((a, b) => b.currentParticipants - a.currentParticipants);
  // A pool stays on show between its games, so that the page does not jump.
  const [watched, watch] = useState(fullest?.id);
  if (watched !== fullest?.id && !pools.some(({ id }) => id === watched)) watch(fullest?.id);
  return { pools, watched };
}

/** On a phone the pools are below the sign-in form, so the demo shows one live line above it. */
export function LiveLine() {
  const { state } = usePool(usePublicPools().watched);
  const [game] = state ? gamesInProgress(state) : [];
  const [leader] = state?.live.entries ?? [];
  if (!state || !game || !leader) return null;
  const side = (one: 'home' | 'away') =>
    `${findTeam('nfl', game[`${one}Team`])?.nickname} ${game[`${one}Score`]}`;
  return (
    <Link
      to="/pools/$id"
      params={{ id: state.pool.id }}
      className="block rounded-xl border bg-surface px-3 py-2 text-sm *:block *:truncate"
    >
      <b>
        <span className="text-red">Live</span> {sidesInOrder(game).map(side).join(', ')} ·{' '}
        {game.detail}
      </b>{' '}
      <span className="text-muted">
        {leader.teamName ?? leader.username} leads with {formatPoints(leader.score)}
      </span>
    </Link>
  );
}

export function FrontDoor() {
  const { pools, watched } = usePublicPools();
  if (pools.length === 0) return null;
  return (
    <section aria-label="Public pools" className="space-y-4">
      <h2 className="text-xl font-bold">{watched ? 'Playing now' : 'Public pools'}</h2>
      {watched && <Watch id={watched} />}
      <PoolGrid pools={pools.slice(0, POOLS_SHOWN)} viewOnly />
    </section>
  );
}
