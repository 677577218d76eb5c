import { useNavigate, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { tournamentOf } from '#domain/fixtures/tournaments.ts';
import type { TournamentView } from '#domain/protocol/tournaments.ts';
import { adminOnly } from '#web/features/admin/AdminOnly.tsx';
import { useTournaments } from '#web/features/pool-form/tournaments.ts';
import { serverNow } from '#web/live/clock.ts';
import { PageHeader } from '#web/ui/Page.tsx';
import { Options, SelectField } from '#web/ui/fields.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { FieldForm } from './FieldForm.tsx';
import { TournamentResults } from './TournamentResults.tsx';

function Tournaments(): ReactNode {
  const load = useTournaments();
  const tournaments = load.data?.tournaments ?? [];
  const navigate = useNavigate();
  const { key } = useSearch({ strict: false });
  const now = new Date(serverNow());
  const soonest = tournaments
    .toSorted((a, b) => endOf(a) - endOf(b))
    .find((one) => endOf(one) > now.getTime());
  const shown = tournaments.find((one) => one.key === key) ?? soonest;
  return (
    <>
      <PageHeader title="Fields">
        Enter a tournament's teams and results once, and every pool on it follows.
      </PageHeader>
      {!shown && <Awaiting load={load}>Loading tournaments...</Awaiting>}
      {shown && (
        <div className="space-y-4">
          {/* The choice is kept in the address, so that unsent changes are asked about first. */}
          <SelectField
            label="Tournament"
            className="sm:max-w-sm"
            value={shown.key}
            onChange={({ target }) =>
              void navigate({ to: '.', search: { key: target.value }, replace: true })
            }
          >
            <Options of={tournaments.map((one) => [one.key, one.name])} />
          </SelectField>
          {shown.pickDeadline && (
            <TournamentResults
              key={`${shown.key} results`}
              tournament={shown}
              reload={load.reload}
            />
          )}
          {isOpen(shown, now) && (
            <FieldForm
              key={`${shown.key} ${JSON.stringify([shown.teams, shown.pickDeadline])}`}
              tournament={shown}
              reload={load.reload}
            />
          )}
        </div>
      )}
    </>
  );
}

function endOf({ key }: TournamentView) {
  const { year, lastMonth } = tournamentOf(key);
  return Date.UTC(year, lastMonth);
}

const isOpen = ({ pickDeadline, results }: TournamentView, now: Date) =>
  !pickDeadline || (new Date(pickDeadline) > now && Object.keys(results).length === 0);

export const TournamentsPage = adminOnly(Tournaments);
