import { clsx } from 'clsx';
import { Star } from 'lucide-react';
import {
  BEST_BETS,
  SIDES,
  type Bet,
  type Club,
  type Records,
} from '#domain/mechanics/team-wins/scoring.ts';
import { countOf } from '#domain/text.ts';
import { stateInWords } from '#web/features/picks/PickBadge.tsx';
import { SaveNotices } from '#web/features/picks/SaveNotices.tsx';
import { SubmitBar } from '#web/features/picks/SubmitBar.tsx';
import { Button } from '#web/ui/Button.tsx';
import { toastFailure, toastUndecided } from '#web/ui/toast.ts';
import type { SheetProps } from '../one-sheet/SheetCard.tsx';
import { SIDE_NAMES } from './BetList.tsx';
import { TeamName } from './TeamName.tsx';

const targetOf = ({ team }: Club) => ({ where: { key: team }, name: team });

export function OverUnderSheet({ board, saver }: SheetProps<Club, Bet, Records>) {
  const betOn = (club: Club) => saver.chosenAt<Bet>(targetOf(club));
  const picked = board.teams.filter(betOn).length;
  const bestBets = board.teams.filter((club) => betOn(club)?.bestBet).length;

  // The line is sent too, so that a bet that has waited is never saved against another line.
  const choose = (club: Club, choice: Bet) =>
    saver.choose([
      { ...targetOf(club), choice, sent: { ...choice, team: club.team, line: club.line } },
    ]);

  function star(club: Club) {
    const bet = betOn(club);
    if (!bet) toastUndecided('Over or under?', 'Choose a side first, and then star it.');
    else if (!bet.bestBet && bestBets >= BEST_BETS)
      toastFailure(
        `You have ${BEST_BETS} best bets already`,
        'Take the star off another club first.',
      );
    else choose(club, { side: bet.side, bestBet: !bet.bestBet });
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
              <TeamName team={club.team} league="mlb">
                {stateInWords(saver.stateOf(targetOf(club)))}
              </TeamName>
              {SIDES.map((side) => (
                <Button
                  key={side}
                  variant={bet?.side === side ? 'primary' : 'secondary'}
                  className="w-14 shrink-0 flex-col gap-0! px-0! text-sm leading-tight"
                  aria-pressed={bet?.side === side}
                  onClick={() => choose(club, { side, bestBet: bet?.bestBet ?? false })}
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
      <SaveNotices saver={saver} />
      <SubmitBar
        saver={saver}
        summary={`${picked} of ${board.teams.length} saved, ${bestBets} of ${BEST_BETS} best bets`}
        empty={picked === 0}
        warning={
          bestBets === 0 && [
            'Saved, with no best bets',
            `Star up to ${BEST_BETS}. Each counts double.`,
          ]
        }
        success={['Picks Submitted!', `Saved for ${countOf(picked, 'club')}.`]}
      />
    </>
  );
}
