import { useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { nextTournament } from '#domain/fixtures/tournaments.ts';
import { hasSquares, typeOf } from '#domain/pool-types/registry.ts';
import { FROZEN_REASON } from '#domain/pools/frozen-terms.ts';
import { formatTime } from '#domain/time/display.ts';
import { serverNow } from '#web/live/clock.ts';
import { usePool } from '#web/live/hooks.ts';
import { Card } from '#web/ui/Card.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { SwitchField } from '#web/ui/fields.tsx';
import { useTournaments } from './tournaments.ts';
import { usePoolForm, usePoolValues } from './values.ts';

function FieldStatus({ tournament }: { tournament: string }) {
  const field = useTournaments().data?.tournaments.find(({ key }) => key === tournament);
  if (!field) return null;
  return field.pickDeadline ? (
    <Notice tone="green">
      The site has all {field.teams.length} teams of {field.name}, which starts{' '}
      {formatTime(field.pickDeadline)}.
    </Notice>
  ) : (
    <Notice tone="yellow">
      The site does not have the teams of {field.name} yet. People can join now, and pick once an
      administrator has entered them.
    </Notice>
  );
}

export function FollowedField() {
  const [tournament, poolType] = usePoolValues(['tournament', 'poolType']);
  return tournament && !hasSquares({ poolType }) && <FieldStatus tournament={tournament} />;
}

/** A pool takes its teams from the site's field, or else its creator gives them in the `children`. */
export function FollowField({ children }: { children: ReactNode }) {
  const form = usePoolForm();
  const [poolType, tournament] = usePoolValues(['poolType', 'tournament']);
  const { state } = usePool(useParams({ strict: false }).id?.toLowerCase());
  const kind = typeOf({ poolType }).tournament;
  if (!kind) return children;
  const fixed = state && state.pool.currentParticipants > 0 && state.pool.startDate !== null;
  if (fixed && !tournament) return children;

  const follow = (on: boolean) =>
    form.setValue('tournament', on ? nextTournament(kind, new Date(serverNow())) : null, {
      shouldDirty: true,
    });
  return (
    <>
      <Card title="The Tournament">
        <SwitchField
          label="Follow the Site's Field"
          hint={
            fixed ? FROZEN_REASON : 'Its teams, seeds and results are entered once, for every pool.'
          }
          error={form.formState.errors.tournament?.message}
          disabled={fixed}
          checked={tournament !== null}
          onChange={({ target }) => follow(target.checked)}
        />
        <FollowedField />
      </Card>
      {!tournament && children}
    </>
  );
}
