import { useClock } from '#web/live/clock.ts';
import { clsx } from 'clsx';
import type { NeedView } from '#domain/protocol/console.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Fact } from '#web/ui/figures.tsx';
import { useStream } from '#web/live/connection.ts';
import { countOf, formatNumber } from '#domain/text.ts';
import { Loading } from '#web/ui/states.tsx';
import { formatAge, formatTime } from '#domain/time/display.ts';
import { Card } from '#web/ui/Card.tsx';
import { Link, type LinkOptions } from '@tanstack/react-router';
import { ChevronRight, CircleCheck } from 'lucide-react';

function destination({ kind, poolId, week }: NeedView): LinkOptions | undefined {
  if (kind === 'field') return { to: '/admin/tournaments' };
  if (poolId && kind === 'stranded') return { to: '/pools/$id', params: { id: poolId } };
  if (poolId) return { to: '/admin', search: { pool: poolId, week: week ?? undefined } };
  if (kind === 'feed') return { to: '/admin/fixtures' };
  return kind === 'mail' || kind === 'backup' ? undefined : { to: '/admin/funds' };
}

function NeedRow({ need }: { need: NeedView }) {
  const to = destination(need);
  const row = 'flex items-center gap-3 rounded-xl p-2';
  const words = (
    <>
      <span className="grid min-w-0 flex-1">
        <bdi className="font-semibold">{need.title}</bdi>
        <span className="text-sm text-muted">{need.detail}</span>
      </span>
      {need.urgent && <Badge tone="red">Urgent</Badge>}
    </>
  );
  if (!to) return <li className={row}>{words}</li>;
  return (
    <li>
      <Link {...to} className={clsx(row, 'hover:bg-raised')}>
        {words}
        <ChevronRight className="shrink-0 text-muted" />
      </Link>
    </li>
  );
}

export function WhatNeedsMe() {
  const { state } = useStream<'admin'>('admin:needs');
  if (!state)
    return (
      <Card title="What Needs Me">
        <Loading>Looking...</Loading>
      </Card>
    );
  const { needs, morePools, lastBackupAt } = state;
  return (
    <Card
      title="What Needs Me"
      aside={
        needs.length > 0 && <Badge tone="orange">{formatNumber(needs.length + morePools)}</Badge>
      }
    >
      {needs.length === 0 ? (
        <p className="flex items-center gap-2 font-semibold text-green">
          <CircleCheck /> Nothing needs you now.
        </p>
      ) : (
        <ul className="-mx-2">
          {needs.map((need) => (
            <NeedRow key={`${need.poolId} ${need.title} ${need.detail}`} need={need} />
          ))}
        </ul>
      )}
      {morePools > 0 && (
        <p className="text-sm text-muted">
          {countOf(morePools, 'more pool is', 'more pools are')} waiting. Fixtures takes a result
          once for all of them.
        </p>
      )}
      <dl className="border-t">
        <Fact label="Last backup">
          {lastBackupAt ? <BackupAge at={lastBackupAt} /> : 'None recorded'}
        </Fact>
      </dl>
    </Card>
  );
}

const BackupAge = ({ at }: { at: string }) => (
  <time dateTime={at} title={formatTime(at)}>
    {useClock((now) => formatAge(now - Date.parse(at)))}
  </time>
);
