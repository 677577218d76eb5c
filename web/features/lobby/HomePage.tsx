import { Plus, RefreshCw, Trophy } from 'lucide-react';
import { useLobby } from '#web/live/hooks.ts';
import { Button, ButtonLink } from '#web/ui/Button.tsx';
import { Empty, Loading } from '#web/ui/states.tsx';
import { Features } from './Features.tsx';
import { Hero } from './Hero.tsx';
import { MorePools } from './MorePools.tsx';
import { MyPools } from './MyPools.tsx';
import { PoolGrid } from './PoolCard.tsx';
import { PoolSearch } from './PoolSearch.tsx';
import { useMyPools } from './use-my-pools.ts';

function Lobby() {
  const pools = useLobby().state?.pools;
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
          <PoolGrid pools={pools} />
          <MorePools />
        </PoolSearch>
      )}
    </>
  );
}

export function HomePage() {
  const mine = useMyPools();
  const playing = Boolean(mine.data?.pools.length);
  return (
    <>
      <Hero />
      <MyPools mine={mine} />
      {/* The lobby waits for the pools above it, so that no button moves under a thumb. */}
      {(mine.data ?? mine.error) && (
        <>
          {!playing && <Features />}
          <Lobby />
          {playing && <Features />}
        </>
      )}
    </>
  );
}
