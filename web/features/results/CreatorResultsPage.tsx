import { Navigate } from '@tanstack/react-router';
import { ShieldX } from 'lucide-react';
import { usePool } from '#web/live/hooks.ts';
import { Notice } from '#web/ui/Notice.tsx';
import { PageHeader } from '#web/ui/Page.tsx';
import { Empty, Loading } from '#web/ui/states.tsx';
import { BackToPool } from '../pools/BackToPool.tsx';
import { PoolNotFound } from '../pools/PoolNotFound.tsx';
import { PoolNotices } from '../pools/PoolNotices.tsx';
import { HelpCard } from './HelpCard.tsx';
import { PoolResults } from './PoolResults.tsx';
import { ResultsWeek, useResultsWeek } from './ResultsWeek.tsx';

export function CreatorResultsPage({ id }: { id: string }) {
  const { state, refusal } = usePool(id.toLowerCase());
  const picker = useResultsWeek(state);
  if (refusal) return <PoolNotFound />;
  if (!state) return <Loading>Loading pool details...</Loading>;

  const { pool, may } = state;
  if (!may.includes('grade_own_pool')) {
    if (may.includes('overrule'))
      return <Navigate to="/admin" search={{ pool: pool.id }} replace />;
    return (
      <Empty icon={ShieldX} as="h1" title="Access Denied" action={<BackToPool id={id} />}>
        You do not enter this pool's results.
      </Empty>
    );
  }
  return (
    <>
      <PageHeader title="Enter Results" actions={<BackToPool id={id} />}>
        {pool.name}
      </PageHeader>
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="space-y-5">
          {picker.weeks.length > 1 && <ResultsWeek {...picker} />}
          <Notice>
            You can enter a result once its picks have locked, unless the site already has. Players
            see each one in the pool's log.
          </Notice>
          <PoolNotices state={state} />
          <PoolResults key={picker.week} state={state} week={picker.week} />
        </div>
        <HelpCard pool={pool} firstStep={picker.weeks.length > 1 && 'Select the week.'} />
      </div>
    </>
  );
}
