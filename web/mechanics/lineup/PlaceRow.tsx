import { Plus, X } from 'lucide-react';
import type { Place, Player } from '#domain/mechanics/lineup/players.ts';
import { pointsOf, type StatLine } from '#domain/mechanics/lineup/points.ts';
import type { GameView, PoolView } from '#domain/protocol/pool-views.ts';
import { GameStatus } from '#web/features/picks/GameStatus.tsx';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Breakdown, fantasyPoints } from './Breakdown.tsx';
import { teamCode } from './PlayerChooser.tsx';

export const opponentOf = ({ team }: Player, { homeTeam, awayTeam }: GameView) =>
  teamCode(homeTeam) === teamCode(team) ? `vs ${teamCode(awayTeam)}` : `@ ${teamCode(homeTeam)}`;

interface PlaceRowProps {
  pool: PoolView;
  place: Place;
  player: Player | undefined;
  game: GameView | undefined;
  line: StatLine | undefined;
  locked: boolean;
  unsaved: boolean;
  /** Absent when the place cannot change. */
  edit: { choose: () => void; clear: () => void } | undefined;
}

export function PlaceRow({
  pool,
  place,
  player,
  game,
  line,
  locked,
  unsaved,
  edit,
}: PlaceRowProps) {
  const about = player && (
    <>
      <span className="font-semibold">{player.name}</span>
      <span className="text-xs text-muted">
        {teamCode(player.team)} {game && opponentOf(player, game)} ·{' '}
        {game && <GameStatus game={game} locked={locked} />}
      </span>
    </>
  );
  const empty = (
    <span className="flex items-center gap-1 font-semibold text-orange">
      <Plus /> Choose a player
    </span>
  );
  return (
    <li aria-label={place} className="space-y-1 py-1.5">
      <div className="flex min-h-11 items-center gap-2">
        <span className="w-11 shrink-0 rounded-lg bg-raised py-1.5 text-center text-xs font-bold">
          {place}
        </span>
        {edit ? (
          <button
            type="button"
            className="grid min-h-11 min-w-0 flex-1 items-center rounded-lg px-1 text-left hover:bg-raised"
            onClick={edit.choose}
          >
            {about ?? empty}
          </button>
        ) : (
          <p className="grid min-w-0 flex-1 px-1">
            {about ?? <span className="text-muted">No pick</span>}
          </p>
        )}
        {unsaved && <Badge tone="yellow">Not saved</Badge>}
        {edit && player && (
          <Button
            variant="quiet"
            size="small"
            aria-label={`Remove ${player.name}`}
            onClick={edit.clear}
          >
            <X />
          </Button>
        )}
        {!edit && player && (
          <span className="font-bold">{fantasyPoints(pointsOf(line, pool))}</span>
        )}
      </div>
      <div className="pl-14">
        <Breakdown line={line} pool={pool} />
      </div>
    </li>
  );
}
