import { Suspense } from 'react';
import { isEnded, isInPlay } from '#domain/pools/status.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { usePool, type PoolState } from '#web/live/hooks.ts';
import { screensOf } from '#web/mechanics/registry.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { PageHeader } from '#web/ui/Page.tsx';
import { Loading } from '#web/ui/states.tsx';
import { Disputes } from '../disputes/Disputes.tsx';
import { Entrants } from '../entries/Entrants.tsx';
import { MyEntry } from '../entries/MyEntry.tsx';
import { PoolChat } from '../chat/PoolChat.tsx';
import { LiveScores } from '../live/LiveScores.tsx';
import { EveryonesPicks } from '../picks/EveryonesPicks.tsx';
import { Exports } from '../picks/Exports.tsx';
import { GameList } from '../picks/GameList.tsx';
import { WhoHasPicked } from '../picks/WhoHasPicked.tsx';
import { Champion } from '../standings/Champion.tsx';
import { RankHistory } from '../standings/RankHistory.tsx';
import { Ranking } from '../standings/Ranking.tsx';
import { SeasonTable } from '../standings/SeasonTable.tsx';
import { FundingCard } from './FundingCard.tsx';
import { JoinCard } from './JoinCard.tsx';
import { PoolActions } from './PoolActions.tsx';
import { PoolDetails, PrizeDistribution } from './PoolFacts.tsx';
import { PoolLog } from './PoolLog.tsx';
import { PoolMoney } from './PoolMoney.tsx';
import { PoolNotFound } from './PoolNotFound.tsx';
import { PoolNotices, PoolSummary } from './PoolSummary.tsx';
import { StatusBadge } from './status.tsx';

function LivePool({ state }: { state: PoolState }) {
  const { pool, leaderboard } = state;
  const user = useCurrentUser();
  // A cookie can outlive the stored user. Until they log in again, they are a visitor.
  const me = user && state.me;
  const runsIt = user?.id === pool.creatorId || user?.isAdmin;
  const isMember = me !== null || runsIt;
  const { PickPanel, Board, MemberPicks = EveryonesPicks } = screensOf(pool);

  const ranking = <Ranking key="ranking" state={state} />;
  const picks = (
    <Suspense key="picks" fallback={<Loading>Loading picks...</Loading>}>
      {me && <PickPanel state={state} />}
    </Suspense>
  );

  return (
    <>
      <PageHeader title={pool.name} actions={<PoolActions pool={pool} />}>
        {pool.sport} <StatusBadge pool={pool} />
        {pool.visibility === 'private' && <Badge>Private</Badge>}
      </PageHeader>
      {pool.status === 'completed' && pool.winnerId && <Champion leaderboard={leaderboard} />}
      <PoolSummary state={state} />
      <PoolNotices state={state} />
      <div className="grid grid-cols-1 items-start gap-5 lg:grid-cols-[20rem_minmax(0,1fr)]">
        <div className="space-y-5 lg:order-last">
          {pool.status === 'awaiting_funding' && <FundingCard pool={pool} />}
          {!me && isInPlay(pool.status) && <JoinCard pool={pool} />}
          {pool.live && <LiveScores state={state} entered={Boolean(me)} />}
          {/* Once nothing is left to pick, or while games are on, people came for the table. */}
          {(pool.nextLockAt || !pool.startDate) && !pool.live ? [picks, ranking] : [ranking, picks]}
          {isMember && <PoolChat pool={pool} />}
          <RankHistory state={state} />
          {isMember && pool.seasonId && <SeasonTable state={state} />}
          {!me && <GameList state={state} />}
          <Suspense>
            {Board && <Board state={state} />}
            {isMember && <MemberPicks state={state} />}
          </Suspense>
          {runsIt && pool.nextLockAt && <WhoHasPicked state={state} />}
        </div>
        <div className="space-y-5">
          {me && !isEnded(pool.status) && <MyEntry pool={pool} me={me} />}
          {isMember && pool.resultsBy === 'creator' && <Disputes state={state} />}
          {runsIt && <Entrants state={state} />}
          <PoolDetails pool={pool} />
          <PrizeDistribution pool={pool} />
          {isMember && <PoolMoney pool={pool} />}
          {isMember && <PoolLog poolId={pool.id} />}
          {isMember && <Exports state={state} />}
        </div>
      </div>
    </>
  );
}

export function PoolPage({ id }: { id: string }) {
  const { state, refusal } = usePool(id.toLowerCase());
  if (refusal) return <PoolNotFound />;
  return state ? <LivePool key={id} state={state} /> : <Loading>Loading pool details...</Loading>;
}
