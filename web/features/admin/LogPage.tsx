import { PageHeader } from '#web/ui/Page.tsx';
import { Link } from '@tanstack/react-router';
import { clsx } from 'clsx';
import { Button } from '#web/ui/Button.tsx';
import { CARD } from '#web/ui/Card.tsx';
import { adminOnly } from './AdminOnly.tsx';
import { Awaiting, Empty } from '#web/ui/states.tsx';
import { formatTime } from '#domain/time/display.ts';
import { Pager, usePagedLoad } from '#web/ui/Pager.tsx';
import { api } from '#web/live/api.ts';
import { RefreshCw, ScrollText } from 'lucide-react';

function Log() {
  const load = usePagedLoad('log', null, (cursor) =>
    api('GET /api/admin/log', { query: { cursor, limit: 50 } }),
  );
  return (
    <>
      <PageHeader
        title="Administrators' Log"
        actions={
          <Button size="small" onClick={load.reload}>
            <RefreshCw /> Refresh
          </Button>
        }
      >
        Nobody can change or remove a line.
      </PageHeader>
      <div className={clsx(CARD, 'max-w-3xl space-y-4')}>
        {!load.data && <Awaiting load={load}>Loading the log...</Awaiting>}
        {load.data?.lines.length === 0 && (
          <Empty icon={ScrollText} title="Nothing has been done yet" />
        )}
        <ul className="divide-y">
          {load.data?.lines.map(
            ({ id, actor, message, details, userId, poolId, poolName, createdAt }) => (
              <li key={id} className="grid justify-items-start py-2.5 text-sm first:pt-0 last:pb-0">
                {userId ? (
                  <Link
                    to="/admin/people/$id"
                    params={{ id: userId }}
                    className="py-0.5 font-semibold hover:underline"
                  >
                    {message}
                  </Link>
                ) : (
                  <p className="font-semibold">{message}</p>
                )}
                {poolId && (
                  <Link
                    to="/pools/$id"
                    params={{ id: poolId }}
                    className="py-0.5 text-orange underline"
                  >
                    {poolName}
                  </Link>
                )}
                <p className="text-xs text-muted">
                  <bdi>{actor ?? 'A command on the server'}</bdi> · {formatTime(createdAt)}
                </p>
                {details && (
                  <details className="text-xs text-muted">
                    <summary className="cursor-pointer py-1">Details</summary>
                    <p className="font-mono whitespace-pre-wrap">{details}</p>
                  </details>
                )}
              </li>
            ),
          )}
        </ul>
        <Pager pages={load.pages} nextCursor={load.data?.nextCursor} />
      </div>
    </>
  );
}

export const LogPage = adminOnly(Log);
