import { Link } from '@tanstack/react-router';
import { formatSats } from '#domain/money/sats.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { countOf } from '#domain/text.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { buttonClass } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { JoinButton } from './JoinButton.tsx';
import { deadlinePassed } from './status.tsx';

export function JoinCard({ pool }: { pool: PoolView }) {
  const user = useCurrentUser();
  const price = pool.entryFee > 0 ? `Entry is ${formatSats(pool.entryFee)}.` : 'Entry is free.';
  const seats = countOf(pool.maxParticipants - pool.currentParticipants, 'seat');
  if (!user) {
    return (
      pool.joinable && (
        <Link
          to="/auth"
          search={{ next: `/pools/${pool.id}` }}
          className={buttonClass({ variant: 'primary', className: 'w-full' })}
        >
          Log in or register to join
        </Link>
      )
    );
  }
  return (
    <Card title="Join Pool">
      {pool.joinable && <p className="text-muted">{`${price} ${seats} left.`}</p>}
      {deadlinePassed(pool) && <Notice tone="red">Pick deadline for {pool.week} has passed</Notice>}
      <JoinButton pool={pool} className="w-full" />
    </Card>
  );
}
