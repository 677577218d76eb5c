import { useState } from 'react';
import { sum } from '#domain/collections.ts';
import { formatSats } from '#domain/money/sats.ts';
import type { PoolEffect } from '#domain/protocol/effects.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { api, type Reply } from '#web/live/api.ts';
import { Button } from '#web/ui/Button.tsx';
import { Confirm } from '#web/ui/Dialog.tsx';
import { toast, useAction } from '#web/ui/toast.ts';
import { HIDDEN_EFFECT, Payout } from '../results/Payout.tsx';

type Rehearsal = Reply<'POST /api/admin/pools/:id/settle/effect'>;

export function SettleNow({ pool }: { pool: PoolView }) {
  const [asking, setAsking] = useState<Rehearsal>();
  const { busy, run } = useAction('Error', 'Failed to pay the prizes');
  const over = pool.status === 'settling';
  const label = over ? (pool.free ? 'Finish Pool Now' : 'Pay Prizes Now') : 'Finish Pool Early';
  const params = { id: pool.id };
  const won = sum(pool.weeklyPrizes.map(({ status, sats }) => (status === 'paid' ? sats : 0)));
  const leftIn = ({ prizePool }: PoolEffect) => prizePool - won;

  const ask = async () =>
    setAsking(await api('POST /api/admin/pools/:id/settle/effect', { params }));

  async function settle({ standingsVersion, effect }: Rehearsal) {
    await api('POST /api/admin/pools/:id/settle', { params, query: { standingsVersion } });
    if (pool.free) toast('Pool finished');
    else toast('Prizes paid', `${formatSats(leftIn(effect))} left the prize pool.`);
  }

  return (
    <>
      <Button size="small" busy={busy && 'Processing...'} onClick={() => run(ask)}>
        {label}
      </Button>
      {asking && (
        <Confirm
          danger={!over}
          title={`${label}?`}
          description={`${pool.free ? 'The pool ends' : `${formatSats(leftIn(asking.effect))} will be paid`} on the standings as they are now. This cannot be undone.`}
          action={pool.free ? 'Finish Pool' : 'Pay Prizes'}
          onConfirm={() => run(() => settle(asking))}
          onClose={() => setAsking(undefined)}
        >
          {asking.effect.hidden ? (
            <p>{HIDDEN_EFFECT}</p>
          ) : (
            !pool.free && <Payout effect={asking.effect} />
          )}
        </Confirm>
      )}
    </>
  );
}
