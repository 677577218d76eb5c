import { hasSquares } from '#domain/pool-types/registry.ts';
import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import { prizesAsFilled } from '#domain/money/prizes.ts';
import { formatPrice, formatSats } from '#domain/money/sats.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { formatNumber } from '#domain/text.ts';
import { useHasEntered } from '#web/live/hooks.ts';
import { ButtonLink } from '#web/ui/Button.tsx';
import { CARD } from '#web/ui/Card.tsx';
import { Countdown } from '#web/ui/Countdown.tsx';
import { Fact, Progress, Stat } from '#web/ui/figures.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { JoinButton } from '../pools/JoinButton.tsx';
import { deadlinePassed, fillPercent, StatusBadge, weeksLabel } from '../pools/status.tsx';

function PoolCard({ pool, viewOnly }: { pool: PoolView; viewOnly?: boolean }) {
  const entered = useHasEntered(pool.id);
  const [firstPrize = 0] = prizesAsFilled(pool);
  const nextWeek = pool.weeklyPrizes.find(({ status }) => status === 'open');
  const alone = viewOnly || entered;
  return (
    <article aria-label={pool.name} className={clsx(CARD, 'flex flex-col gap-3')}>
      <div className="flex items-start justify-between gap-3">
        <div className="min-w-0">
          <h3 className="line-clamp-2 text-lg leading-snug font-bold">{pool.name}</h3>
          <p className="text-sm text-muted">
            {pool.type} · {weeksLabel(pool)}
          </p>
        </div>
        <StatusBadge pool={pool} onCard />
      </div>
      <dl className="flex flex-wrap gap-x-3 gap-y-1 *:min-w-max *:flex-1 rounded-xl bg-raised px-3.5 py-2.5">
        <Stat label="Entry Fee">{formatPrice(pool.entryFee)}</Stat>
        <Stat label="Prize Pool">
          <span className="text-orange">{pool.free ? 'For fun' : formatSats(pool.prizePool)}</span>
        </Stat>
      </dl>
      <dl className="-my-1.5">
        {!pool.free && (
          <Fact
            label={
              hasSquares(pool) ? 'Final score' : `1st Place (${pool.prizeDistribution.first}%)`
            }
          >
            {formatSats(firstPrize)}
          </Fact>
        )}
        {nextWeek && (
          <Fact label={hasSquares(pool) ? nextWeek.week : 'Weekly prize'}>
            {formatSats(nextWeek.sats)}
          </Fact>
        )}
        {pool.joinable && pool.joinClosesAt && (
          <Fact label="Joining closes in">
            <Countdown to={pool.joinClosesAt} />
          </Fact>
        )}
        <Fact label={hasSquares(pool) ? 'Squares sold' : 'Participants'}>
          {formatNumber(pool.currentParticipants)}/{formatNumber(pool.maxParticipants)}
        </Fact>
      </dl>
      <Progress label="How full the pool is" percent={fillPercent(pool)} />
      {deadlinePassed(pool) && !entered && (
        <Notice tone="red">Pick deadline for {pool.week} has passed</Notice>
      )}
      <div className="mt-auto flex items-center gap-3 pt-1">
        {entered && (
          <span className="flex flex-1 items-center gap-1.5 text-sm font-semibold text-green">
            <Check /> You're in
          </span>
        )}
        {!alone && <JoinButton pool={pool} className="flex-1" />}
        <ButtonLink to="/pools/$id" params={{ id: pool.id }} className={alone ? 'flex-1' : ''}>
          {viewOnly ? 'View Pool' : 'View'}
        </ButtonLink>
      </div>
    </article>
  );
}

export function PoolGrid({ pools, viewOnly }: { pools: PoolView[]; viewOnly?: boolean }) {
  if (pools.length === 0) return null;
  return (
    <div className="grid gap-4 sm:grid-cols-2 lg:grid-cols-3">
      {pools.map((pool) => (
        <PoolCard key={pool.id} pool={pool} viewOnly={viewOnly} />
      ))}
    </div>
  );
}
