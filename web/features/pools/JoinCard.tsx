import { formatSats } from '#domain/money/sats.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { countOf } from '#domain/text.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { ButtonLink } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { JoinButton } from './JoinButton.tsx';
import { deadlinePassed } from './status.tsx';

const WIDE = 'w-full shrink-0 @lg:w-auto @lg:min-w-48';

export function JoinCard({ pool }: { pool: PoolView }) {
  const user = useCurrentUser();
  if (!user && !pool.joinable) return null;
  const price = pool.entryFee > 0 ? `Entry is ${formatSats(pool.entryFee)}.` : 'Entry is free.';
  const seats = countOf(pool.maxParticipants - pool.currentParticipants, 'entry', 'entries');
  return (
    <Card title="Join Pool" className="@container">
      <div className="flex justify-between gap-3 @max-lg:flex-col @lg:items-center">
        {pool.joinable && (
          <p className="text-sm text-muted">
            {pool.summary}{' '}
            <span className="block font-semibold text-ink">{`${price} ${seats} left${pool.entriesPerUser > 1 ? `, up to ${pool.entriesPerUser} each` : ''}.`}</span>
          </p>
        )}
        {deadlinePassed(pool) && (
          <p className="text-sm text-muted">Pick deadline for {pool.week} has passed</p>
        )}
        {user ? (
          <JoinButton pool={pool} className={WIDE} />
        ) : (
          <ButtonLink
            to="/auth"
            search={{ next: `/pools/${pool.id}` }}
            variant="primary"
            className={WIDE}
          >
            Log in or register to join
          </ButtonLink>
        )}
      </div>
    </Card>
  );
}
