import { Check, Star, X } from 'lucide-react';
import { sum } from '#domain/collections.ts';
import type { Field, Sheet } from '#domain/mechanics/one-sheet/rules.ts';
import {
  betWorth,
  paceOf,
  recordInWords,
  settledSide,
  sideOnPace,
  type Bet,
  type Club,
  type Records,
} from '#domain/mechanics/team-wins/scoring.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Stat } from '#web/ui/figures.tsx';
import { TeamName } from './TeamName.tsx';

export const SIDE_NAMES = { over: 'Over', under: 'Under' };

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
