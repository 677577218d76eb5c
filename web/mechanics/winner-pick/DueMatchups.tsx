import { useState } from 'react';
import type { PlayoffMatchup } from '#domain/mechanics/bracket/tournament.ts';
import { playoffMatchups, type Seeding } from '#domain/mechanics/winner-pick/seeding.ts';
import { matchupName } from '#domain/pools/games.ts';
import { isEnded } from '#domain/pools/status.ts';
import type { GameView, PoolView } from '#domain/protocol/pool-views.ts';
import { api } from '#web/live/api.ts';
import { serverNow } from '#web/live/clock.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { TextField } from '#web/ui/fields.tsx';
import { toast, useAction } from '#web/ui/toast.ts';

type Due = PlayoffMatchup<GameView>;

function KickoffForm({ pool, matchup }: { pool: PoolView; matchup: Due }) {
  const [gameTime, setGameTime] = useState('');
  const { busy, run } = useAction('Error', 'The game could not be added.');
  const { id, week, homeTeam, awayTeam, neutralSite } = matchup;
  const gameId = `${id} ${awayTeam} at ${homeTeam}`;
  const game = { gameId, week, homeTeam, awayTeam, neutralSite, gameTime, pickDeadline: gameTime };

  async function add() {
    await api('PUT /api/pools/:id', {
      params: { id: pool.id },
      body: { games: [game], base: { games: [] } },
    });
    toast('Game added', `${matchupName(matchup)} is open for picks.`);
  }

  return (
    <form
      className="flex items-end gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        run(add);
      }}
    >
      <TextField
        label="Kickoff (ET)"
        type="datetime-local"
        className="flex-1"
        value={gameTime}
        onChange={({ target }) => setGameTime(target.value)}
      />
      <Button type="submit" className="shrink-0" disabled={!gameTime} busy={busy && 'Adding...'}>
        Add Game
      </Button>
    </form>
  );
}

/** Shows the matchups that the seeds and the results have settled, and that have no kickoff yet. */
export default function DueMatchups({ state: { pool, games, board, may } }: { state: PoolState }) {
  const matchups = playoffMatchups(pool, board as Seeding, games, new Date(serverNow()));
  const due = matchups.filter(({ meeting, decided }) => !meeting && !decided);
  if (due.length === 0 || isEnded(pool.status)) return null;
  return (
    <Card title="Coming Up">
      <p className="text-sm text-muted">Each takes picks once it has a kickoff.</p>
      <ul className="grid gap-2 md:grid-cols-2">
        {due.map((matchup) => (
          <li
            key={matchup.id}
            aria-label={matchupName(matchup)}
            className="min-w-0 space-y-2 rounded-xl border px-3 py-2"
          >
            <p className="grid text-sm font-semibold">
              <span className="text-xs font-normal text-muted">{matchup.week}</span>{' '}
              {matchupName(matchup)}
            </p>
            {may.includes('edit_games') && !pool.tournament && (
              <KickoffForm pool={pool} matchup={matchup} />
            )}
          </li>
        ))}
      </ul>
    </Card>
  );
}
