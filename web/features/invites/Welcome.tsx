import { Link, useRouter } from '@tanstack/react-router';
import { useEffect, type ReactNode } from 'react';
import { formatPrice } from '#domain/money/sats.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { CARD } from '#web/ui/Card.tsx';
import { Stat } from '#web/ui/figures.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { PageHeader } from '#web/ui/Page.tsx';
import { CreatorResultsNotice } from '../pools/CreatorResultsNotice.tsx';
import { PotAndSeats } from '../pools/PotAndSeats.tsx';
import { weeksLabel } from '../pools/status.tsx';

interface WelcomeProps {
  pool: PoolView;
  /** This person has paid the entry fee. */
  giver?: string;
  children: ReactNode;
}

/** A visitor registers on this very page, so the invite cannot be lost on the way. */
export function Welcome({ pool, giver, children }: WelcomeProps) {
  const router = useRouter();
  const { id } = pool;
  // The pool's page is fetched while they type.
  useEffect(() => void router.preloadRoute({ to: '/pools/$id', params: { id } }), [router, id]);

  return (
    <div className="mx-auto max-w-md space-y-4">
      <PageHeader title={pool.name}>
        <p>
          {giver ? (
            <>
              <bdi>{giver}</bdi> has paid for you
            </>
          ) : (
            'You are invited'
          )}{' '}
          to play {pool.type}, {weeksLabel(pool)}, run by <bdi>{pool.creatorName}</bdi>.{' '}
          {pool.visibility === 'public' && (
            <Link
              to="/pools/$id"
              params={{ id }}
              className="inline-block font-semibold text-orange underline"
            >
              Look around first
            </Link>
          )}
        </p>
      </PageHeader>
      <dl className={`${CARD} flex flex-wrap justify-between gap-x-5 gap-y-2`}>
        <Stat label="Entry Fee">{giver ? 'Paid' : formatPrice(pool.entryFee)}</Stat>
        <PotAndSeats pool={pool} />
      </dl>
      {!pool.joinable && (
        <Notice tone="yellow">This pool is not taking entries, but you can watch.</Notice>
      )}
      {children}
      <CreatorResultsNotice pool={pool} />
    </div>
  );
}
