import { Navigate, useNavigate } from '@tanstack/react-router';
import { Gift, Unlink } from 'lucide-react';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { SignInTabs } from '#web/features/auth/SignInTabs.tsx';
import { Welcome } from '#web/features/invites/Welcome.tsx';
import { deadLinkMessage } from '#web/features/invites/dead-link.ts';
import { HomeLink } from '#web/features/shell/NotFound.tsx';
import { api } from '#web/live/api.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { viewEntry } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { Button } from '#web/ui/Button.tsx';
import { Awaiting, Empty } from '#web/ui/states.tsx';
import { toast, useAction } from '#web/ui/toast.ts';

/** Claiming takes a tap, since it spends the link, and the wrong account may be signed in. */
function Claim({ code, pool, username }: { code: string; pool: PoolView; username: string }) {
  const navigate = useNavigate();
  const { busy, run } = useAction('Gift not claimed', 'Please try again.');

  async function claim() {
    const { entry } = await api('POST /api/gifts/:code', { params: { code } });
    viewEntry(pool.id, entry.id);
    toast('You are in', 'Your entry is paid for. Make your first pick now.');
    await navigate({ to: '/pools/$id', params: { id: pool.id }, replace: true });
  }

  return (
    <div className="space-y-2">
      <Button
        variant="primary"
        className="w-full"
        busy={busy && 'Claiming...'}
        onClick={() => run(claim)}
      >
        <Gift /> Claim Your Entry
      </Button>
      <p className="text-center text-sm text-muted">
        You will play as <bdi className="font-semibold">{username}</bdi>, and pay nothing.
      </p>
    </div>
  );
}

export function GiftPage({ code }: { code: string }) {
  const user = useCurrentUser();
  const load = useLoad(`${code} ${user?.id}`, null, () =>
    api('GET /api/gifts/:code', { params: { code } }).catch((error: unknown) =>
      deadLinkMessage(error, 'Check that you have the whole link.'),
    ),
  );
  if (!load.data) return <Awaiting load={load}>Opening the gift...</Awaiting>;
  if (typeof load.data === 'string') {
    return (
      <Empty icon={Unlink} as="h1" title="This gift link does not work" action={<HomeLink />}>
        {load.data}
      </Empty>
    );
  }

  const { pool, from, entryId } = load.data;
  if (entryId) return <Navigate to="/pools/$id" params={{ id: pool.id }} replace />;
  return (
    <Welcome pool={pool} giver={from}>
      {user ? (
        <Claim code={code} pool={pool} username={user.username} />
      ) : (
        <SignInTabs first="Register" />
      )}
    </Welcome>
  );
}
