import { Pencil, Repeat } from 'lucide-react';
import { isEnded, isInPlay } from '#domain/pools/status.ts';
import { Staff } from '#web/features/staff/Staff.tsx';
import { StepDown } from '#web/features/staff/StaffChoices.tsx';
import { useHasBegun } from '#web/live/clock.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { ButtonLink } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Entrants } from '../entries/Entrants.tsx';
import { CancelPool } from './CancelPool.tsx';
import { DeletePool } from './DeletePool.tsx';

export function ManagePool({ state }: { state: PoolState }) {
  const { pool, may } = state;
  const begun = useHasBegun(pool);
  const ended = isEnded(pool.status);
  const entered = pool.currentParticipants > 0;

  const mayRepeat = may.includes('run_again') && begun;
  const offersDelete = may.includes('delete') && !(ended && entered);
  const cancellable = entered ? may.includes('overrule') || !begun : !may.includes('delete');
  const mayCancel = may.includes('cancel') && !ended && cancellable;
  const mayRemove = may.includes('remove_entrants') && entered && !begun && isInPlay(pool.status);
  if (ended && !mayRepeat && !offersDelete) return null;
  return (
    <>
      <Card title="Manage Pool">
        <div className="flex flex-wrap gap-2 *:grow *:basis-2/5 *:whitespace-nowrap">
          {!ended && (
            <ButtonLink to="/edit-pool/$id" params={{ id: pool.id }} size="small">
              <Pencil /> {may.includes('edit_terms') ? 'Edit Pool' : 'Edit Games'}
            </ButtonLink>
          )}
          {mayRepeat && (
            <ButtonLink to="/create-pool" search={{ again: pool.id }} size="small">
              <Repeat /> Run It Again
            </ButtonLink>
          )}
          {mayCancel && <CancelPool pool={pool} />}
          {offersDelete && <DeletePool pool={pool} />}
          {!ended && may.includes('edit_terms') && !may.includes('name_staff') && (
            <StepDown pool={pool} />
          )}
        </div>
        {offersDelete && entered && (
          <p className="text-xs text-muted">
            A pool cannot be deleted once a participant has paid.
          </p>
        )}
      </Card>
      {mayRemove && <Entrants state={state} />}
      {may.includes('name_staff') && !ended && pool.status !== 'awaiting_funding' && (
        <Staff pool={pool} />
      )}
    </>
  );
}
