import { useNavigate } from '@tanstack/react-router';
import { Unlink } from 'lucide-react';
import { useEffect, useEffectEvent } from 'react';
import { formatSats } from '#domain/money/sats.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { api } from '#web/live/api.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { useAccount } from '#web/live/hooks.ts';
import { useLoad, type Loaded } from '#web/live/use-load.ts';
import { CARD } from '#web/ui/Card.tsx';
import { Stat } from '#web/ui/figures.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { PageHeader } from '#web/ui/Page.tsx';
import { Empty, Loading } from '#web/ui/states.tsx';
import { WaysIn } from '../auth/WaysIn.tsx';
import { openCheckout } from '../payments/checkout.ts';
import { weeksLabel } from '../pools/status.tsx';
import { WhoGrades } from '../pools/WhoGrades.tsx';
import { HomeLink } from '../shell/NotFound.tsx';
import { PotAndSeats } from '../pools/PotAndSeats.tsx';

function Waiting({ load: { error } }: { load: Loaded<unknown> }) {
  if (!error) return <Loading>Opening the invite...</Loading>;
  return (
    <Empty icon={Unlink} as="h1" title="This invite does not work" action={<HomeLink />}>
      {error === 'Invite not found'
        ? "It may have been revoked. Ask the pool's creator for a new link."
        : error}
    </Empty>
  );
}

function Accept({ code }: { code: string }) {
  const navigate = useNavigate();
  const account = useAccount().state;
  const load = useLoad(code, null, () => api('POST /api/invites/:code', { params: { code } }));
  const enter = useEffectEvent(async (pool: PoolView) => {
    const invitedToPay =
      pool.joinable && !account?.poolIds.includes(pool.id) && account?.user.id !== pool.creatorId;
    await navigate({ to: '/pools/$id', params: { id: pool.id }, replace: true });
    if (invitedToPay) openCheckout({ type: 'entry_fee', pool });
  });
  const accepted = account && load.data?.pool;
  useEffect(() => {
    if (accepted) void enter(accepted);
  }, [accepted]);
  return <Waiting load={load} />;
}

function Welcome({ code }: { code: string }) {
  const load = useLoad(code, null, () => api('GET /api/invites/:code', { params: { code } }));
  if (!load.data) return <Waiting load={load} />;
  const { pool } = load.data;
  return (
    <div className="mx-auto max-w-md space-y-4">
      <PageHeader title={pool.name}>
        <p>
          <bdi>{pool.creatorName}</bdi> invites you to play {pool.type}, {weeksLabel(pool)}.
        </p>
      </PageHeader>
      <dl className={`${CARD} flex flex-wrap justify-between gap-x-5 gap-y-2`}>
        <Stat label="Entry Fee">{pool.entryFee > 0 ? formatSats(pool.entryFee) : 'FREE'}</Stat>
        <PotAndSeats pool={pool} />
      </dl>
      {!pool.joinable && (
        <Notice tone="yellow">This pool is not taking entries, but you can watch.</Notice>
      )}
      <WhoGrades pool={pool} />
      <WaysIn first="Register" />
    </div>
  );
}

/** A visitor registers on this very page, so the invite cannot be lost on the way. */
export function InvitePage({ code }: { code: string }) {
  return useCurrentUser() ? <Accept code={code} /> : <Welcome code={code} />;
}
