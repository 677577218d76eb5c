import { Users } from 'lucide-react';
import type { Snapshot } from '#domain/protocol/streams.ts';
import { countOf, formatNumber } from '#domain/text.ts';
import { useLobby } from '#web/live/hooks.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { ButtonLink } from '#web/ui/Button.tsx';
import { Stat } from '#web/ui/figures.tsx';
import { PageHeader } from '#web/ui/Page.tsx';
import { Empty, Loading } from '#web/ui/states.tsx';
import { MorePools } from './MorePools.tsx';
import { PoolGrid } from './PoolCard.tsx';
import { PoolSearch } from './PoolSearch.tsx';

const FIGURE =
  'grid min-w-min! flex-1 content-between rounded-2xl border bg-surface p-3 wrap-normal sm:p-5';

function Listing({ lobby: { pools, totals } }: { lobby: Snapshot<'lobby'> }) {
  const available = pools.filter(({ joinable }) => joinable);
  const full = pools.filter(({ status }) => status === 'full');
  const figures = {
    'Available Pools': totals.availablePools,
    'Total Players': totals.players,
    'Total Sats in Play': totals.satsInPlay,
  };
  const create = (
    <ButtonLink to="/create-pool" variant="primary">
      Create Pool
    </ButtonLink>
  );
  return (
    <>
      <dl className="flex flex-wrap gap-2 sm:gap-3">
        {Object.entries(figures).map(([label, figure]) => (
          <Stat key={label} label={label} className={FIGURE}>
            {formatNumber(figure)}
          </Stat>
        ))}
      </dl>
      <PoolSearch>
        <div className="flex flex-wrap items-center gap-3">
          <h2 className="text-xl font-bold">Available Pools</h2>
          <Badge tone="green">
            {countOf(totals.availablePools, 'pool accepting players', 'pools accepting players')}
          </Badge>
        </div>
        {totals.availablePools === 0 && (
          <Empty icon={Users} title="No pools available to join" action={create}>
            All current pools are full or have ended
          </Empty>
        )}
        <PoolGrid pools={available} />
        {full.length > 0 && <h2 className="text-xl font-bold">Full Pools</h2>}
        <PoolGrid pools={full} viewOnly />
        <MorePools />
      </PoolSearch>
    </>
  );
}

export function JoinPage() {
  const lobby = useLobby().state;
  return (
    <>
      <PageHeader title="Join a Pool">
        Pay over Lightning, make your picks, and play for the whole prize pool.
      </PageHeader>
      {lobby ? <Listing lobby={lobby} /> : <Loading>Loading available pools...</Loading>}
    </>
  );
}
