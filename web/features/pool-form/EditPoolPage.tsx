import { useNavigate } from '@tanstack/react-router';
import { useEffect } from 'react';
import { isEnded } from '#domain/pools/status.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { usePool } from '#web/live/hooks.ts';
import { useSite } from '#web/live/site.ts';
import { Notice } from '#web/ui/Notice.tsx';
import { PageHeader } from '#web/ui/Page.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { toastFailure } from '#web/ui/toast.ts';
import { BackToPool } from '../pools/BackToPool.tsx';
import { PoolNotFound } from '../pools/PoolNotFound.tsx';
import { EditForm } from './EditForm.tsx';
import { useLoadedSchedule } from './nfl-schedule.ts';

export function EditPoolPage({ id }: { id: string }) {
  const { state, refusal } = usePool(id.toLowerCase());
  const user = useCurrentUser();
  const site = useSite();
  const schedule = useLoadedSchedule();
  const navigate = useNavigate();

  const denied = Boolean(state && user && !state.may.includes('edit_games'));
  useEffect(() => {
    if (!denied) return;
    toastFailure('Access Denied', 'Only the pool creator can edit this pool');
    void navigate({ to: '/pools/$id', params: { id }, replace: true });
  }, [denied, id, navigate]);

  if (refusal) return <PoolNotFound />;
  if (!state || !user || !site || !schedule.data || denied)
    return <Awaiting load={schedule}>Loading pool data...</Awaiting>;
  return (
    <div className="mx-auto max-w-3xl space-y-5">
      <PageHeader title="Edit Pool" actions={<BackToPool id={id} />}>
        {state.pool.name}
      </PageHeader>
      {isEnded(state.pool.status) ? (
        <Notice>This pool has ended, so it cannot be edited.</Notice>
      ) : (
        <EditForm
          key={id}
          state={state}
          schedule={schedule.data}
          maxPoolSize={Math.max(site.maxPoolSizeOnEdit, state.pool.maxParticipants)}
        />
      )}
    </div>
  );
}
