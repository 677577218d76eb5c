import { clsx } from 'clsx';
import { Check, Star, X } from 'lucide-react';
import { sum } from '#domain/collections.ts';
import type { Field, Sheet } from '#domain/mechanics/one-sheet/rules.ts';
import {
  BEST_BETS,
  betWorth,
  paceOf,
  recordInWords,
  settledSide,
  SIDES,
  sideOnPace,
  type Bet,
  type Club,
  type Records,
} from '#domain/mechanics/team-wins/scoring.ts';
import { submitSheet } from '#web/features/picks/submit-sheet.ts';
import { SubmitBar } from '#web/features/picks/SubmitBar.tsx';
import { useDraft } from '#web/features/picks/use-draft.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Stat } from '#web/ui/figures.tsx';
import { useAction } from '#web/ui/toast.ts';
import type { SheetProps } from '../one-sheet/SheetCard.tsx';
import { TeamName } from './TeamName.tsx';

const SIDE_NAMES = { over: 'Over', under: 'Under' };

export function OverUnderSheet({ state, board, saved }: SheetProps<Club, Bet, Records>) {
  const draft = useDraft<Bet>();
  const { busy, run } = useAction('Error', 'Failed to submit picks. Please try again.');
  // By line as well, so that a pick made against one line is never sent against another.
  const keyOf = ({ team, line }: Club) => `${team} ${line}`;
  const betOn = (club: Club) => draft.get(keyOf(club)) ?? saved[club.team];
  const changes = board.teams.flatMap((club) => {
    const [bet, held] = [betOn(club), saved[club.team]];
    const same = bet?.side === held?.side && bet?.bestBet === held?.bestBet;
    return bet && !same ? { team: club.team, side: bet.side, bestBet: bet.bestBet } : [];
  });
  const bestBets = board.teams.filter((club) => betOn(club)?.bestBet).length;

  async function submit() {
    await submitSheet(state.pool.id, { picks: changes }, ['club', 'clubs']);
    draft.clear();
  }

  return (
    <>
      <p className="text-sm text-muted">
        Will each club win more or fewer games than its line? Star {BEST_BETS} best bets, which
        count double.
      </p>
      <div className="grid gap-x-6 gap-y-2 xl:grid-cols-2">
        {board.teams.map((club) => {
          const bet = betOn(club);
          const set = (change: Partial<Bet>) =>
            draft.set(keyOf(club), {
              side: bet?.side ?? 'over',
              bestBet: bet?.bestBet ?? false,
              ...change,
            });
          return (
            <fieldset
              key={club.team}
              aria-label={club.team}
              className="flex min-w-0 items-center gap-1"
            >
              <TeamName team={club.team} league="mlb">
                {club.line} wins
              </TeamName>
              {SIDES.map((side) => (
                <Button
                  key={side}
                  variant={bet?.side === side ? 'primary' : 'secondary'}
                  className="w-14 shrink-0 px-0! text-sm"
                  aria-pressed={bet?.side === side}
                  onClick={() => set({ side })}
                >
                  {SIDE_NAMES[side]}
                </Button>
              ))}
              <Button
                variant="quiet"
                size="icon"
                className="w-9!"
                aria-label="Best bet"
                aria-pressed={bet?.bestBet ?? false}
                disabled={!bet || (!bet.bestBet && bestBets >= BEST_BETS)}
                onClick={() => set({ bestBet: !bet?.bestBet })}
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

function Verdict({ club, bet, results }: { club: Club; bet: Bet; results: Records }) {
  const [settled, onPace] = [settledSide(club, results), sideOnPace(club, results)];
  const right = settled === bet.side;
  const outlook = onPace && !settled && (onPace === bet.side ? ', on pace' : ', off pace');
  return (
    <Badge tone={settled ? (right ? 'green' : 'red') : 'grey'}>
      {settled && (right ? <Check aria-label="Right:" /> : <X aria-label="Wrong:" />)}
      {bet.bestBet && <Star aria-label="Best bet:" className="fill-current" />}
      {SIDE_NAMES[bet.side]}
      {outlook}
    </Badge>
  );
}

export function BetList({
  board: { teams, results },
  sheet,
}: {
  board: Field<Club, Records>;
  sheet?: Sheet<Bet>;
}) {
  const worth = (sideOf: typeof settledSide) =>
    sum(
      teams.map((club) => {
        const bet = sheet?.[club.team];
        return bet && bet.side === sideOf(club, results) ? betWorth(bet) : 0;
      }),
    );
  return (
    <>
      {sheet && (
        <dl className="grid grid-cols-2 gap-3">
          <Stat label={results.final ? 'Points' : 'Points settled'}>{worth(settledSide)}</Stat>
          {!results.final && <Stat label="On pace for">{worth(sideOnPace)}</Stat>}
        </dl>
      )}
      <ul className="grid gap-x-6 gap-y-2.5 xl:grid-cols-2">
        {teams.map((club) => {
          const [record, bet] = [results.teamWins[club.team], sheet?.[club.team]];
          const pace = results.final ? null : paceOf(record);
          const facts = [
            `Line ${club.line}`,
            record && recordInWords(record),
            pace !== null && `pace ${pace}`,
          ];
          return (
            <li key={club.team} className="flex min-w-0 items-center gap-2">
              <TeamName team={club.team} league="mlb">
                {facts.filter(Boolean).join(' · ')}
              </TeamName>
              {bet ? (
                <Verdict club={club} bet={bet} results={results} />
              ) : (
                sheet && <Badge>No pick</Badge>
              )}
            </li>
          );
        })}
      </ul>
    </>
  );
}
