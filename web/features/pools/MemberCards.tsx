import { hasSquares } from '#domain/pool-types/registry.ts';
import { isEnded } from '#domain/pools/status.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { Disputes } from '../disputes/Disputes.tsx';
import { MyEntry } from '../entries/MyEntry.tsx';
import { Exports } from '../picks/Exports.tsx';
import { PoolLog } from './PoolLog.tsx';
import { PoolMoney } from './PoolMoney.tsx';

export function MemberCards({ state }: { state: PoolState }) {
  const { pool, me } = state;
  return (
    <>
      {me && !isEnded(pool.status) && !hasSquares(pool) && (
        <MyEntry key={me.entryId} state={state} me={me} />
      )}
      {pool.resultsBy === 'creator' && <Disputes state={state} />}
      {!pool.free && <PoolMoney pool={pool} />}
      <PoolLog poolId={pool.id} />
      <Exports state={state} />
    </>
  );
}
