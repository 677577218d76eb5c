import { isEnded } from '#domain/pools/status.ts';
import { UnreadDot } from '#web/features/chat/UnreadDot.tsx';
import { PoolAnnouncer } from '#web/features/live/PoolAnnouncer.tsx';
import { useCurrentUser } from '#web/live/current-user.ts';
import { usePool, type PoolState } from '#web/live/hooks.ts';
import { screensOf } from '#web/mechanics/registry.ts';
import { later } from '#web/ui/later.tsx';
import { Loading } from '#web/ui/states.tsx';
import { JoinCard } from './JoinCard.tsx';
import { PoolHeader } from './PoolHeader.tsx';
import { PoolNotFound } from './PoolNotFound.tsx';
import { PoolNotices, RoutineWaits } from './PoolNotices.tsx';
import { PoolTabs, type PoolTab } from './PoolTabs.tsx';
import { DetailsTab, EveryoneTab, isMemberIn, LeaderboardTab, PicksTab } from './pool-panels.tsx';
import { usePoolTab } from './use-pool-tab.ts';

const PoolChat = later(async () => (await import('../chat/PoolChat.tsx')).PoolChat);
const Champion = later(async () => (await import('../standings/Champion.tsx')).Champion);
const FundingCard = later(async () => (await import('./FundingCard.tsx')).FundingCard);
const StaffInvitation = later(
  async () => (await import('../staff/StaffChoices.tsx')).StaffInvitation,
);
const MyWin = later(async () => (await import('../record/MyWin.tsx')).MyWin);

function tabsOf(state: PoolState): PoolTab[] {
  const { pool, me, may } = state;
  const [ranks, member] = [!screensOf(pool).boardIsAll, isMemberIn(state)];
  const tabs: (PoolTab | false)[] = [
    {
      id: 'picks',
      label: ranks ? (me ? 'Picks' : 'Games') : 'Squares',
      content: <PicksTab state={state} />,
    },
    ranks && {
      id: 'leaderboard',
      label: 'Leaderboard',
      beside: true,
      content: <LeaderboardTab state={state} />,
    },
    member && { id: 'chat', label: 'Chat', content: <PoolChat state={state} /> },
    member &&
      ranks && { id: 'everyone', label: 'Everyone', content: <EveryoneTab state={state} /> },
    {
      id: 'details',
      label: may.includes('edit_games') ? 'Manage' : 'Details',
      beside: true,
      content: <DetailsTab state={state} />,
    },
  ];
  return tabs.filter((tab) => tab !== false);
}

function LivePool({ state }: { state: PoolState }) {
  const { pool, leaderboard, me, may } = state;
  const ranks = !screensOf(pool).boardIsAll;
  const signedIn = useCurrentUser() !== null;
  const tabs = tabsOf(state);
  const current = usePoolTab(
    pool,
    tabs.map(({ id }) => id),
  );
  const unread = <UnreadDot poolId={pool.id} reading={current === 'chat'} />;
  return (
    <div className="space-y-3 sm:space-y-4">
      <PoolHeader state={state} />
      {pool.status === 'completed' && pool.winnerId && ranks && (
        <Champion leaderboard={leaderboard} free={pool.free} />
      )}
      {pool.status === 'completed' && me && <MyWin state={state} />}
      <PoolNotices
        state={state}
        waitsElsewhere
        disputable={me !== null && pool.resultsBy === 'creator'}
      />
      {pool.status === 'awaiting_funding' && <FundingCard pool={pool} />}
      {may.includes('join_staff') && !isEnded(pool.status) && <StaffInvitation pool={pool} />}
      {!me && pool.joinable && (ranks || !signedIn) && <JoinCard pool={pool} />}
      <PoolTabs
        current={current}
        tabs={tabs.map((tab) => (tab.id === 'chat' ? { ...tab, mark: unread } : tab))}
      />
      <RoutineWaits pool={pool} />
      <PoolAnnouncer state={state} />
    </div>
  );
}

export function PoolPage({ id }: { id: string }) {
  const { state, refusal } = usePool(id.toLowerCase());
  if (refusal) return <PoolNotFound />;
  return state ? <LivePool key={id} state={state} /> : <Loading>Loading pool details...</Loading>;
}
