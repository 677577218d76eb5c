import { ShieldX } from 'lucide-react';
import { useCurrentUser } from '#web/live/current-user.ts';
import { usePool } from '#web/live/hooks.ts';
import { SelectField } from '#web/ui/fields.tsx';
import { PageHeader } from '#web/ui/Page.tsx';
import { Empty, Loading } from '#web/ui/states.tsx';
import { BackToPool } from '../pools/BackToPool.tsx';
import { PoolNotFound } from '../pools/PoolNotFound.tsx';
import { PoolNotices } from '../pools/PoolSummary.tsx';
import { HelpCard } from './HelpCard.tsx';
import { PoolResults } from './PoolResults.tsx';
import { useResultsWeek } from './use-results-week.ts';

export function CreatorResultsPage({ id }: { id: string }) {
  const { state, refusal } = usePool(id.toLowerCase());
  const { weeks, week, setWeek } = useResultsWeek(state);
  const user = useCurrentUser();
  if (refusal) return <PoolNotFound />;
  if (!state) return <Loading>Loading pool details...</Loading>;

  const { pool } = state;
  if (pool.resultsBy !== 'creator' || pool.creatorId !== user?.id) {
    return (
      <Empty icon={ShieldX} as="h1" title="Access Denied" action={<BackToPool id={id} />}>
        You do not enter this pool's results.
      </Empty>
    );
  }
  return (
    <>
      <PageHeader title={`Results of ${pool.name}`} actions={<BackToPool id={id} />}>
        You can grade whatever has locked and has no shared result. Every entry goes in the log.
      </PageHeader>
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="space-y-5">
          {weeks.length > 1 && (
            <SelectField label="Week" value={week} onChange={({ target }) => setWeek(target.value)}>
              {weeks.map((option) => (
                <option key={option}>{option}</option>
              ))}
            </SelectField>
          )}
          <PoolNotices state={state} />
          <PoolResults key={week} state={state} week={week} />
        </div>
        <HelpCard pool={pool} />
      </div>
    </>
  );
}
