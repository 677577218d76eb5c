import { clsx } from 'clsx';
import { BookOpen, ClipboardCheck } from 'lucide-react';
import { isEnded } from '#domain/pools/status.ts';
import { useHasBegun } from '#web/live/clock.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { ButtonLink } from '#web/ui/Button.tsx';
import { usePageTitle } from '#web/ui/Page.tsx';
import { SharePool } from '../invites/SharePool.tsx';
import { PoolSummary } from './PoolSummary.tsx';
import { StatusBadge } from './status.tsx';

const LONG_NAME = 40;

function EnterResults({ state: { pool, may } }: { state: PoolState }) {
  const overrules = may.includes('overrule');
  const begun = useHasBegun(pool);
  if (!may.includes('enter_results') || isEnded(pool.status) || !(begun || overrules)) return null;
  const target = overrules
    ? ({ to: '/admin', search: { pool: pool.id } } as const)
    : ({ to: '/pools/$id/results', params: { id: pool.id } } as const);
  return (
    <ButtonLink {...target} size="small">
      <ClipboardCheck /> Enter Results
    </ButtonLink>
  );
}

export function PoolHeader({ state }: { state: PoolState }) {
  const { pool } = state;
  usePageTitle(pool.name);
  return (
    <header
      className={clsx(
        'flex gap-x-10 gap-y-2.5 max-lg:flex-col lg:items-center',
        'from-orange-wash to-surface to-60% sm:rounded-2xl sm:border sm:bg-linear-to-r sm:p-5',
      )}
    >
      <div className="min-w-0 flex-1 space-y-1 sm:space-y-1.5">
        <h1
          className={clsx(
            'font-extrabold tracking-tight',
            pool.name.length > LONG_NAME ? 'leading-snug sm:text-xl' : 'text-xl sm:text-3xl',
          )}
        >
          {pool.name}
        </h1>
        <div className="flex flex-wrap items-center gap-x-2 gap-y-1.5 text-sm text-muted">
          <p className="flex flex-wrap items-center gap-x-2 gap-y-0.5 max-lg:flex-[1_1_7rem]">
            {pool.sport} <StatusBadge pool={pool} />
            {pool.visibility === 'private' && <Badge>Private</Badge>}
          </p>
          <div className="flex flex-wrap gap-1.5 text-ink lg:ml-2">
            <ButtonLink to="/pools/$id/rules" params={{ id: pool.id }} size="small">
              <BookOpen className="max-sm:hidden" /> Rules
            </ButtonLink>
            <SharePool state={state} />
            <EnterResults state={state} />
          </div>
        </div>
      </div>
      {pool.status !== 'cancelled' && <PoolSummary state={state} />}
    </header>
  );
}
