import { useNavigate } from '@tanstack/react-router';
import { Unlink } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import { hasSquares } from '#domain/pool-types/registry.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { SignInTabs } from '#web/features/auth/SignInTabs.tsx';
import { api } from '#web/live/api.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { useAccount, useHasEntered, usePool } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { Awaiting, Empty } from '#web/ui/states.tsx';
import { openCheckout } from '../payments/checkout.ts';
import { HomeLink } from '../shell/NotFound.tsx';
import { Welcome } from './Welcome.tsx';
import { deadLinkMessage } from './dead-link.ts';

type OpenInvite = (signedIn: boolean) => Promise<{ pool: PoolView }>;

function Invite({ link, open }: { link: string; open: OpenInvite }) {
  const navigate = useNavigate();
  const user = useCurrentUser();
  const account = useAccount().state;
  const load = useLoad(`${link} ${user?.id}`, null, () =>
    open(user !== null).then(
      ({ pool }) => pool,
      (error: unknown) =>
        deadLinkMessage(error, "It may have been revoked. Ask the pool's creator for a new link."),
    ),
  );
  const pool = typeof load.data === 'object' ? load.data : undefined;

  const { state, refusal } = usePool(user ? pool?.id : undefined);
  const entered = useHasEntered(pool?.id ?? '');

  const enter = useEffectEvent(async (into: PoolView) => {
    const invitedToPay = into.joinable && !entered && !state?.may.includes('invite');
    await navigate({ to: '/pools/$id', params: { id: into.id }, replace: true });
    // Squares are chosen on the grid first.
    if (invitedToPay && !hasSquares(into))
      openCheckout({ type: 'entry_fee', pool: into, invited: true });
  });
  const accepted = account && (state ?? refusal) && pool;
  useEffect(() => {
    if (accepted) void enter(accepted);
  }, [accepted]);

  if (typeof load.data === 'string') {
    return (
      <Empty icon={Unlink} as="h1" title="This invite does not work" action={<HomeLink />}>
        {load.data}
      </Empty>
    );
  }
  return pool && !user ? (
    <Welcome pool={pool}>
      <SignInTabs first="Register" />
    </Welcome>
  ) : (
    <Awaiting load={load}>Opening the invite...</Awaiting>
  );
}

/** A visitor can only look at a private pool's invite. Someone who is signed in accepts it. */
export function InvitePage({ code }: { code: string }) {
  const open: OpenInvite = (signedIn) =>
    api(signedIn ? 'POST /api/invites/:code' : 'GET /api/invites/:code', { params: { code } });
  return <Invite link={code} open={open} />;
}

export function PublicInvitePage({ id }: { id: string }) {
  return <Invite link={id} open={() => api('GET /api/pools/:id', { params: { id } })} />;
}
