import { Plus, RefreshCw, Trophy } from 'lucide-react';
import { useRecord } from '#web/features/record/use-record.ts';
import { useLobby } from '#web/live/hooks.ts';
import { Button, ButtonLink } from '#web/ui/Button.tsx';
import { usePageTitle } from '#web/ui/Page.tsx';
import { later } from '#web/ui/later.tsx';
import { Empty, Loading } from '#web/ui/states.tsx';
import { Features } from './Features.tsx';
import { Hero } from './Hero.tsx';
import { MorePools } from './MorePools.tsx';
import { MyPools } from './MyPools.tsx';
import { PoolGrid } from './PoolCard.tsx';
import { PoolSearch } from './PoolSearch.tsx';
import { useMyPools } from './use-my-pools.ts';

function Lobby({ listedAbove }: { listedAbove: string[] }) {
  const pools = useLobby().state?.pools;
  const others = pools?.filter(({ id }) => !listedAbove.includes(id)) ?? [];
  const createFirst = (
    <ButtonLink to="/create-pool" variant="primary">
      Create First Pool
    </ButtonLink>
  );
  return (
    <>
      <div className="flex flex-wrap items-center gap-2 pt-2">
        <h2 className="mr-auto text-xl font-bold">Pools</h2>
        <Button variant="quiet" size="small" onClick={() => location.reload()}>
          <RefreshCw /> <span className="max-sm:sr-only">Refresh</span>
        </Button>
        <ButtonLink to="/create-pool" size="small">
          <Plus /> Create New Pool
        </ButtonLink>
      </div>
      {!pools && <Loading>Loading pools...</Loading>}
      {pools?.length === 0 && (
        <Empty icon={Trophy} title="No Pools Yet" action={createFirst}>
          Be the first to create a lightning pool!
        </Empty>
      )}
      {pools && pools.length > 0 && (
        <PoolSearch>
          <PoolGrid pools={others} />
          {others.length === 0 && (
            <p className="text-sm text-muted">Your pools are listed above.</p>
          )}
          <MorePools />
        </PoolSearch>
      )}
    </>
  );
}

const MyRecord = later(async () => (await import('../record/MyRecord.tsx')).MyRecord);

export function HomePage() {
  const mine = useMyPools(undefined, 'unpicked');
  const record = useRecord();
  const pools = mine.data?.pools ?? [];
  usePageTitle('Home');
  // Everything waits for my pools, so that no button moves under a thumb.
  if (!mine.data && !mine.error) return <Loading>Loading pools...</Loading>;
  const playing = pools.length > 0;
  return (
    <>
      <Hero compact={playing} />
      <MyPools mine={mine} won={record?.won ?? []} />
      {playing ? <MyRecord record={record} /> : <Features />}
      <Lobby listedAbove={pools.map(({ id }) => id)} />
      {playing && <Features />}
    </>
  );
}
