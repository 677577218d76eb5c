import { Fragment, Suspense } from 'react';
import { countingGames } from '#domain/pools/games.ts';
import { isEnded, isInPlay } from '#domain/pools/status.ts';
import { useCurrentUser } from '#web/live/current-user.ts';
import { usePool, type PoolState } from '#web/live/hooks.ts';
import { screensOf } from '#web/mechanics/registry.ts';
import { Card } from '#web/ui/Card.tsx';
import { later } from '#web/ui/later.tsx';
import { Loading } from '#web/ui/states.tsx';
import { UnreadDot } from '../chat/UnreadDot.tsx';
import { LiveScores } from '../live/LiveScores.tsx';
import { PoolAnnouncer } from '../live/PoolAnnouncer.tsx';
import { Ranking } from '../standings/Ranking.tsx';
import { JoinCard } from './JoinCard.tsx';
import { HouseRules, PoolDetails } from './PoolFacts.tsx';
import { PoolHeader } from './PoolHeader.tsx';
import { PoolNotFound } from './PoolNotFound.tsx';
import { PoolNotices } from './PoolNotices.tsx';
import { PrizeDistribution } from './PrizeDistribution.tsx';
import { Section, SectionBar } from './SectionBar.tsx';
import { lookingBarsJoining } from './status.tsx';

const PoolChat = later(async () => (await import('../chat/PoolChat.tsx')).PoolChat);
const Grid = later(async () => (await import('../picks/EveryonesPicks.tsx')).EveryonesPicks);
const WhoHasPicked = later(async () => (await import('../picks/WhoHasPicked.tsx')).WhoHasPicked);
const SeasonTable = later(async () => (await import('../standings/SeasonTable.tsx')).SeasonTable);
const Champion = later(async () => (await import('../standings/Champion.tsx')).Champion);
const RankHistory = later(async () => (await import('../standings/RankHistory.tsx')).RankHistory);
const FundingCard = later(async () => (await import('./FundingCard.tsx')).FundingCard);
const GameList = later(async () => (await import('../picks/GameList.tsx')).GameList);
const ManagePool = later(async () => (await import('./ManagePool.tsx')).ManagePool);
const MemberCards = later(async () => (await import('./MemberCards.tsx')).MemberCards);
const EntrySwitcher = later(
  async () => (await import('../entries/EntrySwitcher.tsx')).EntrySwitcher,
);
const GiftSeats = later(async () => (await import('../gifts/GiftSeats.tsx')).GiftSeats);
const StaffInvitation = later(
  async () => (await import('../staff/StaffChoices.tsx')).StaffInvitation,
);
const AskFirst = later(async () => (await import('./AskBeforeLooking.tsx')).AskBeforeLooking);

const LOADING_PICKS = (
  <Card title="Your Picks">
    <Loading>Loading picks...</Loading>
  </Card>
);

function LivePool({ state }: { state: PoolState }) {
  const { pool, leaderboard, me, may } = state;
  const manages = may.includes('edit_games');
  const isMember = me !== null || may.includes('watch_without_seat');
  const outside = !me && isInPlay(pool.status);
  const screens = screensOf(pool);
  const {
    PickPanel,
    judgeLivePick,
    Board,
    MemberPicks = Grid,
    Prizes = PrizeDistribution,
  } = screens;
  const ranks = !screens.boardIsAll;
  const signedIn = useCurrentUser() !== null;
  const mayGive = pool.joinable && (pool.visibility === 'public' || may.includes('invite'));
  const offersGifts = signedIn && pool.entryFee > 0 && (mayGive || pool.openGifts > 0);
  const Guard = lookingBarsJoining(state) ? AskFirst : Fragment;
  const hasPicks = me || state.board || countingGames(pool, state.games).length > 0;
  // Once nothing is left to pick, or while games are on, people came for the table.
  const tableFirst = pool.live || (pool.startDate !== null && pool.nextLockAt === null);

  const tableLink = ranks && { id: 'leaderboard', label: 'Leaderboard' };
  const links = [
    pool.live && ranks && { id: 'live', label: 'Live' },
    tableFirst && tableLink,
    hasPicks && { id: 'picks', label: ranks ? (me ? 'Picks' : 'Games') : 'Squares' },
    !tableFirst && tableLink,
    isMember && {
      id: 'chat',
      label: 'Chat',
      mark: (here: boolean) => <UnreadDot poolId={pool.id} reading={here} />,
    },
    isMember && ranks && { id: 'everyone', label: 'Everyone' },
    { id: 'details', label: manages ? 'Manage' : 'Details', inSideColumn: true },
  ];
  const table = ranks && (
    <Section id="leaderboard">
      <Ranking state={state} />
      <RankHistory state={state} />
      {isMember && pool.seasonId && <SeasonTable state={state} />}
    </Section>
  );

  return (
    <div className="space-y-3 sm:space-y-4">
      <PoolHeader state={state} />
      {pool.status === 'completed' && pool.winnerId && ranks && (
        <Champion leaderboard={leaderboard} free={pool.free} />
      )}
      <PoolNotices state={state} disputable={me !== null && pool.resultsBy === 'creator'} />
      <SectionBar links={links.filter((link) => !!link)} />
      <div className="grid grid-cols-1 items-start gap-4 lg:grid-cols-[20rem_minmax(0,1fr)]">
        <Section className="lg:order-last">
          {pool.status === 'awaiting_funding' && <FundingCard pool={pool} />}
          {may.includes('join_staff') && !isEnded(pool.status) && <StaffInvitation pool={pool} />}
          {outside && pool.joinable && (ranks || !signedIn) && <JoinCard pool={pool} />}
          {pool.live && ranks && (
            <Section id="live">
              <LiveScores state={state} />
            </Section>
          )}
          {/* The table moves and the picks do not, so that they stay still under a thumb. */}
          {tableFirst && table}
          <Section id="picks">
            {me && ranks && pool.entriesPerUser > 1 && <EntrySwitcher state={state} me={me} />}
            {me ? (
              <Suspense fallback={LOADING_PICKS}>
                <PickPanel key={me.entryId} state={state} judgeLivePick={judgeLivePick} />
              </Suspense>
            ) : (
              ranks && <GameList state={state} />
            )}
            <Suspense>{Board && <Board state={state} />}</Suspense>
          </Section>
          {!tableFirst && table}
          {isMember && (
            <>
              <Section id="chat">
                <PoolChat state={state} />
              </Section>
              {ranks && (
                <Section id="everyone">
                  <Guard>
                    <Suspense>
                      <MemberPicks state={state} />
                    </Suspense>
                  </Guard>
                  {may.includes('see_progress') && pool.nextLockAt && (
                    <WhoHasPicked state={state} />
                  )}{' '}
                </Section>
              )}
            </>
          )}
        </Section>
        <Section id="details">
          {manages && <ManagePool state={state} />}
          <PoolDetails pool={pool} />
          {pool.houseRules && (
            <Card title="House Rules">
              <HouseRules text={pool.houseRules} />
            </Card>
          )}
          {pool.status !== 'cancelled' && !pool.free && (
            <Suspense>
              <Prizes pool={pool} />
            </Suspense>
          )}
          {offersGifts && <GiftSeats state={state} />}
          {outside && !pool.joinable && <JoinCard pool={pool} />}
          {isMember && <MemberCards state={state} />}
        </Section>
      </div>
      <PoolAnnouncer state={state} />
    </div>
  );
}

export function PoolPage({ id }: { id: string }) {
  const { state, refusal } = usePool(id.toLowerCase());
  if (refusal) return <PoolNotFound />;
  return state ? <LivePool key={id} state={state} /> : <Loading>Loading pool details...</Loading>;
}
