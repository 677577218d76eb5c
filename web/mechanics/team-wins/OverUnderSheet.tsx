import { clsx } from 'clsx';
import { Star } from 'lucide-react';
import {
  BEST_BETS,
  SIDES,
  type Bet,
  type Club,
  type Records,
} from '#domain/mechanics/team-wins/scoring.ts';
import { submitSheet } from '#web/features/picks/submit-sheet.ts';
import { SubmitBar } from '#web/features/picks/SubmitBar.tsx';
import { useDraft } from '#web/features/picks/use-draft.ts';
import { useTooLate } from '#web/features/picks/use-too-late.ts';
import { Button } from '#web/ui/Button.tsx';
import { toast, useAction } from '#web/ui/toast.ts';
import type { SheetProps } from '../one-sheet/SheetCard.tsx';
import { SIDE_NAMES } from './BetList.tsx';
import { TeamName } from './TeamName.tsx';

const isSame = (bet: Bet, held: Bet | undefined) =>
  bet.side === held?.side && bet.bestBet === held.bestBet;

export function OverUnderSheet({ state, board, saved, open }: SheetProps<Club, Bet, Records>) {
  const { busy, run } = useAction('Error', 'Failed to submit picks. Please try again.');
  // By line as well, so that a pick made against one line is never sent against another.
  const keyOf = ({ team, line }: Club) => `${team} ${line}`;
  const isSaved = (key: string, bet: Bet) =>
    board.teams.some((club) => keyOf(club) === key && isSame(bet, saved[club.team]));
  const draft = useDraft(`bets ${state.me?.entryId}`, busy ? undefined : isSaved);
  const betOn = (club: Club) => draft.get(keyOf(club)) ?? saved[club.team];
  const changes = board.teams.flatMap((club) => {
    const bet = betOn(club);
    if (!bet || isSame(bet, saved[club.team])) return [];
    return { team: club.team, side: bet.side, bestBet: bet.bestBet };
  });
  const bestBets = board.teams.filter((club) => betOn(club)?.bestBet).length;
  useTooLate(open ? [] : changes.map(({ team }) => team), busy, draft.clear);
  if (!open) return null;

  function star(club: Club) {
    const bet = betOn(club);
    if (!bet) toast('Over or under?', 'Choose a side first, and then star it.');
    else if (!bet.bestBet && bestBets >= BEST_BETS)
      toast(`You have ${BEST_BETS} best bets`, 'Take the star off another club first.');
    else draft.set(keyOf(club), { side: bet.side, bestBet: !bet.bestBet });
  }

  async function submit() {
    await submitSheet(state.pool.id, { picks: changes }, ['club', 'clubs']);
    draft.clear();
  }

  return (
    <>
      <p className="text-sm text-muted">
        Will each club win over or under its number of games? Star {BEST_BETS} best bets, which
        count double.
      </p>
      <div className="grid gap-x-6 gap-y-2 xl:grid-cols-2">
        {board.teams.map((club) => {
          const bet = betOn(club);
          return (
            <fieldset
              key={club.team}
              aria-label={club.team}
              className="flex min-w-0 items-center gap-1"
            >
              <TeamName team={club.team} league="mlb" />
              {SIDES.map((side) => (
                <Button
                  key={side}
                  variant={bet?.side === side ? 'primary' : 'secondary'}
                  className="w-14 shrink-0 flex-col gap-0! px-0! text-sm leading-tight"
                  aria-pressed={bet?.side === side}
                  onClick={() => draft.set(keyOf(club), { side, bestBet: bet?.bestBet ?? false })}
                >
                  <span className="text-xs font-medium">{SIDE_NAMES[side]}</span> {club.line}
                </Button>
              ))}
              <Button
                variant="quiet"
                size="icon"
                className="w-9!"
                aria-label="Best bet"
                aria-pressed={bet?.bestBet ?? false}
                onClick={() => star(club)}
              >
                <Star className={clsx(bet?.bestBet && 'fill-accent text-orange')} />
              </Button>
            </fieldset>
          );
        })}
      </div>
      <SubmitBar
        unsaved={changes.length}
        summary={`${Object.keys(saved).length} of ${board.teams.length} saved, ${bestBets} of ${BEST_BETS} best bets`}
        busy={busy}
        onSubmit={() => run(submit)}
      />
    </>
  );
}
