import { useNavigate } from '@tanstack/react-router';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { api } from '#web/live/api.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { useHasEntered } from '#web/live/hooks.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { ConfirmButton } from '#web/ui/ConfirmButton.tsx';
import { useAction } from '#web/ui/toast.ts';

function useOwnPlace({ id, visibility }: PoolView) {
  const navigate = useNavigate();
  const memberId = useCurrentUser()?.id ?? '';
  const { busy, run } = useAction('Error', 'That could not be done. Please try again.');
  const seated = useHasEntered(id);

  async function leave() {
    await api('DELETE /api/pools/:id/staff/:memberId', { params: { id, memberId } });
    if (visibility === 'private' && !seated) await navigate({ to: '/' });
  }

  return {
    busy,
    accept: () => run(() => api('POST /api/pools/:id/staff/accept', { params: { id } })),
    leave: () => run(leave),
  };
}

export function StaffInvitation({ pool }: { pool: PoolView }) {
  const { busy, accept, leave } = useOwnPlace(pool);
  return (
    <Card title="Help Run This Pool?">
      <p className="text-sm text-muted">
        <bdi>{pool.creatorName}</bdi> asks you to be a co-commissioner. You could edit the pool and
        its games
        {pool.resultsBy === 'creator' && ', enter results'}, and look after its players. Its page
        would name you.
      </p>
      <div className="flex gap-2 *:flex-1 sm:*:flex-none">
        <Button variant="primary" disabled={busy} onClick={accept}>
          Accept
        </Button>
        <Button disabled={busy} onClick={leave}>
          Decline
        </Button>
      </div>
    </Card>
  );
}

export function StepDown({ pool }: { pool: PoolView }) {
  const { busy, leave } = useOwnPlace(pool);
  const question = {
    title: 'Step down?',
    description: 'You stop being a co-commissioner. Any entries of yours play on.',
    action: 'Step Down',
  };
  return (
    <ConfirmButton size="small" busy={busy && 'Sending...'} question={question} onConfirm={leave}>
      Step Down
    </ConfirmButton>
  );
}
