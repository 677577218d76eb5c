import { Plus, X } from 'lucide-react';
import { useRef } from 'react';
import { pointsOf } from '#domain/mechanics/lineup/points.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { GameStatus } from '#web/features/picks/GameStatus.tsx';
import { stateInWords } from '#web/features/picks/PickBadge.tsx';
import { TeamStripe } from '#web/features/picks/TeamStripe.tsx';
import { IconButton } from '#web/ui/Button.tsx';
import { Breakdown, fantasyPoints } from './Breakdown.tsx';
import { teamInGame } from './team-codes.ts';
import type { Lineup } from './use-lineup.ts';

type PlaceState = Lineup['places'][number];

function ChosenPlayer({ player, game, locked, changeable, state }: PlaceState) {
  const mark = state && (
    <span className="text-xs font-semibold text-yellow">{stateInWords(state)}</span>
  );
  if (!player) {
    if (!changeable) return <span className="text-muted">No pick {mark}</span>;
    return (
      <>
        <Plus className="text-orange" />
        <span className="font-semibold text-orange">Choose a player {mark}</span>
      </>
    );
  }
  return (
    <>
      <TeamStripe league="nfl" team={player.team} />
      <span className="grid min-w-0">
        <span className="font-semibold">{player.name}</span>
        <span className="text-xs text-muted">
          {teamInGame(player, game)} ·{' '}
          {mark || (game && <GameStatus game={game} locked={locked} />)}
        </span>
      </span>
    </>
  );
}

interface PlaceRowProps extends PlaceState {
  pool: PoolView;
  onChoose: () => void;
  onClear: () => void;
}

const PLAYER_BOX = 'flex min-h-11 min-w-0 flex-1 items-center gap-2 rounded-lg px-1 text-left';

export function PlaceRow({ pool, onChoose, onClear, ...filled }: PlaceRowProps) {
  const { place, player, line, changeable } = filled;
  const chooser = useRef<HTMLButtonElement>(null);

  function clear() {
    onClear();
    chooser.current?.focus();
  }

  return (
    <li aria-label={place} className="py-1.5">
      <div className="flex items-center gap-2">
        <span className="w-11 shrink-0 rounded-lg bg-raised py-1.5 text-center text-xs font-bold">
          {place}
        </span>
        {changeable ? (
          <button
            ref={chooser}
            type="button"
            aria-haspopup="dialog"
            className={`${PLAYER_BOX} hover:bg-raised`}
            onClick={onChoose}
          >
            <ChosenPlayer {...filled} />
          </button>
        ) : (
          <p className={PLAYER_BOX}>
            <ChosenPlayer {...filled} />
          </p>
        )}
        {changeable && player && (
          <IconButton icon={X} className="-mr-2" label={`Remove ${player.name}`} onClick={clear} />
        )}
        {!changeable && player && (
          <span className="shrink-0 font-bold">{fantasyPoints(pointsOf(line, pool))}</span>
        )}
      </div>
      <div className="pl-17.5">
        <Breakdown line={line} pool={pool} />
      </div>
    </li>
  );
}
