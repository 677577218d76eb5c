import { clsx } from 'clsx';
import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { CallStatus } from '#domain/mechanics/bracket/scoring.ts';
import {
  callInWords,
  lacksLength,
  sidesOf,
  type Bracket,
  type BracketGame,
  type Call,
  type Calls,
} from '#domain/mechanics/bracket/tree.ts';
import { TeamStripe } from '#web/features/picks/TeamStripe.tsx';

export type DrawGame = (game: BracketGame) => ReactNode;

export interface BracketDrawing {
  bracket: Bracket;
  calls: Calls;
  /** When the calls are picks, they are judged against these results. */
  results?: Calls;
  /** This is undefined when nothing can be changed. */
  onCall?: ((gameId: string, call: Call | null) => void) | undefined;
  /** When the calls are results, a game needs both its teams before it takes one. */
  areResults?: boolean;
}

const LOOKS: Record<CallStatus, string> = {
  open: 'bg-orange-wash font-bold text-orange',
  right: 'bg-green-wash font-bold text-green',
  wrong: 'bg-red-wash font-bold text-red',
  dead: 'bg-raised text-muted line-through',
};

const MARKS = {
  open: null,
  right: <Check aria-label="right" />,
  wrong: <X aria-label="wrong" />,
  dead: <span className="sr-only">, already out</span>,
};

const SIDE =
  'flex min-h-11 w-full items-center gap-1.5 px-2.5 text-left md:min-h-7 md:px-1.5 md:text-sm';

type GameBoxProps = BracketDrawing & {
  game: BracketGame;
  standing: CallStatus | undefined;
  /** Each beaten team is listed with the round in which it lost. */
  out: ReadonlyMap<string | undefined, number>;
};

export function GameBox({
  bracket,
  calls,
  results,
  onCall,
  areResults,
  game,
  out,
  standing = 'open',
}: GameBoxProps) {
  const [call, result] = [calls[game.id], results?.[game.id]];
  const sides = sidesOf(game, calls);
  const { lengths } = bracket.format;
  const noLength = lacksLength(bracket.format, call);
  const change = areResults && sides.includes(undefined) ? undefined : onCall;

  function side(team: string | undefined, at: number) {
    if (!team)
      return (
        <p key={at} className={clsx(SIDE, 'text-muted italic')}>
          To be decided
        </p>
      );
    const chosen = call?.team === team;
    const fellEarlier = (out.get(team) ?? Infinity) < game.roundNumber;
    const look = clsx(SIDE, chosen ? LOOKS[standing] : fellEarlier && 'text-muted line-through');
    const content = (
      <>
        <span className="w-4 shrink-0 text-right text-xs font-normal">
          {bracket.lineOf(team)?.seed}
        </span>{' '}
        <TeamStripe league={bracket.format.league} team={team} className="h-4 w-1" />
        <span className="min-w-0 flex-1 leading-tight wrap-break-word">
          {chosen && !change ? callInWords(call) : team}
          {chosen && noLength && !change && <span className="font-normal">, no length</span>}
          {chosen && noLength && change && (
            <span aria-hidden>
              {' '}
              <span className="whitespace-nowrap">in ?</span>
            </span>
          )}
        </span>
        {chosen ? MARKS[standing] : fellEarlier && MARKS.dead}
      </>
    );
    if (!change) {
      return (
        <p key={at} className={look}>
          {content}
          {chosen && standing === 'open' && <span className="sr-only">, chosen</span>}
        </p>
      );
    }
    // Only a result is ever taken back. A second tap on a pick is more likely a slip.
    const again = areResults ? null : (call ?? null);
    // A result's length is that of one team's win, so another winner does not inherit it.
    const games = areResults ? null : (call?.games ?? null);
    return (
      <button
        key={at}
        type="button"
        aria-pressed={chosen}
        className={clsx(look, '-outline-offset-2', !chosen && 'hover:bg-raised')}
        onClick={() => change(game.id, chosen ? again : { team, games })}
      >
        {content}
        {chosen && standing === 'open' && <Check className="md:hidden" />}
      </button>
    );
  }

  return (
    <fieldset
      aria-label={game.name}
      className="w-full min-w-0 divide-y overflow-hidden rounded-lg border border-edge/60 bg-surface"
    >
      {sides.map(side)}
      {/* The lengths show before a winner is chosen, so that no game moves under a thumb. */}
      {onCall && lengths.length > 0 && (
        <div
          className={clsx('flex', noLength ? 'bg-yellow-wash font-bold text-yellow' : 'text-muted')}
        >
          {noLength && <span className="sr-only">No length is chosen yet</span>}
          {lengths.map((games) => (
            <button
              key={games}
              type="button"
              aria-label={`In ${games} games`}
              aria-pressed={call?.games === games}
              disabled={!call}
              className="min-h-10 flex-1 text-sm -outline-offset-2 disabled:opacity-40 md:text-xs aria-pressed:bg-accent aria-pressed:font-bold aria-pressed:text-on-accent md:min-h-7"
              onClick={() => call && onCall(game.id, { team: call.team, games })}
            >
              In {games}
            </button>
          ))}
        </div>
      )}
      {result && !game.reseeded && callInWords(result) !== callInWords(call) && (
        <p className="px-2.5 py-0.5 text-xs text-muted md:px-1.5">Won by {callInWords(result)}</p>
      )}
    </fieldset>
  );
}
