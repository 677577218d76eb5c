import { Fragment, Suspense, useState } from 'react';
import { isEnded, isInPlay } from '#domain/pools/status.ts';
import { weeksOf } from '#domain/pools/weeks.ts';
import { LiveScores } from '#web/features/live/LiveScores.tsx';
import { Ranking } from '#web/features/standings/Ranking.tsx';
import { useCurrentUser } from '#web/live/current-user.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { screensOf } from '#web/mechanics/registry.ts';
import type { SlotView } from '#web/mechanics/screens.ts';
import { Card } from '#web/ui/Card.tsx';
import { later } from '#web/ui/later.tsx';
import { Loading } from '#web/ui/states.tsx';
import { JoinCard } from './JoinCard.tsx';
import { HouseRules, PoolDetails } from './PoolFacts.tsx';
import { PrizeDistribution } from './PrizeDistribution.tsx';
import { lookingBarsJoining } from './status.tsx';

const Grid = later(async () => (await import('../picks/EveryonesPicks.tsx')).EveryonesPicks);
const WhoHasPicked = later(async () => (await import('../picks/WhoHasPicked.tsx')).WhoHasPicked);
const SeasonTable = later(async () => (await import('../standings/SeasonTable.tsx')).SeasonTable);
const RankHistory = later(async () => (await import('../standings/RankHistory.tsx')).RankHistory);
const GameList = later(async () => (await import('../picks/GameList.tsx')).GameList);
const ManagePool = later(async () => (await import('./ManagePool.tsx')).ManagePool);
const MemberCards = later(async () => (await import('./MemberCards.tsx')).MemberCards);
const EntrySwitcher = later(
  async () => (await import('../entries/EntrySwitcher.tsx')).EntrySwitcher,
);
const GiftSeats = later(async () => (await import('../gifts/GiftSeats.tsx')).GiftSeats);
const AskFirst = later(async () => (await import('./AskBeforeLooking.tsx')).AskBeforeLooking);
const WhatDoINeed = later(async () => (await import('../standings/WhatDoINeed.tsx')).WhatDoINeed);
const Recap = later(
  async () => (await import('../standings/Recap.tsx')).Recap,
  <div className="h-32" />,
);

const LOADING_PICKS = (
  <Card title="Your Picks">
    <Loading>Loading picks...</Loading>
  </Card>
);

type Props = { state: PoolState };

export const isMemberIn = ({ me, may }: PoolState) =>
  me !== null || may.includes('watch_without_seat');

export function PicksTab({ state }: Props) {
  const { pool, me } = state;
  const { PickPanel, judgeLivePick, Board, boardIsAll } = screensOf(pool);
  return (
    <>
      {me && !boardIsAll && pool.entriesPerUser > 1 && <EntrySwitcher state={state} me={me} />}
      {me ? (
        <Suspense fallback={LOADING_PICKS}>
          <PickPanel key={me.entryId} state={state} judgeLivePick={judgeLivePick} />
        </Suspense>
      ) : (
        !boardIsAll && <GameList state={state} />
      )}
      <Suspense>{Board && <Board state={state} />}</Suspense>
    </>
  );
}

/** What was news as the tab opened comes first. Later news goes below the table, which so stays still. */
export function LeaderboardTab({ state }: Props) {
  const { pool } = state;
  const member = isMemberIn(state);
  const finished =
    member && screensOf(pool).recaps ? lastFinishedWeek(screensOf(pool).slots(state)) : undefined;
  const [first] = useState(pool.live ? 'scores' : finished && !isEnded(pool.status) && 'recap');
  const scores = pool.live && <LiveScores state={state} />;
  const recap = finished && <Recap state={state} week={finished} />;
  return (
    <>
      {first === 'scores' && scores}
      {first === 'recap' && recap}
      <Ranking state={state} />

      {member && screensOf(pool).countsWays && pool.startDate && !isEnded(pool.status) && (
        <WhatDoINeed state={state} />
      )}
      {first !== 'scores' && scores}
      {first !== 'recap' && recap}
      <RankHistory state={state} />
      {member && pool.seasonId && <SeasonTable state={state} />}
    </>
  );
}

const lastFinishedWeek = (slots: SlotView[]) =>
  weeksOf(slots).findLast((week) => slots.every((slot) => slot.decided || slot.week !== week));

export function EveryoneTab({ state }: Props) {
  const { MemberPicks = Grid } = screensOf(state.pool);
  const Guard = lookingBarsJoining(state) ? AskFirst : Fragment;
  return (
    <>
      <Guard>
        <Suspense>
          <MemberPicks state={state} />
        </Suspense>
      </Guard>
      {state.may.includes('see_progress') && state.pool.nextLockAt && (
        <WhoHasPicked state={state} />
      )}
    </>
  );
}

export function DetailsTab({ state }: Props) {
  const { pool, me, may } = state;
  const { Prizes = PrizeDistribution } = screensOf(pool);
  const signedIn = useCurrentUser() !== null;
  const mayGive = pool.joinable && (pool.visibility === 'public' || may.includes('invite'));
  return (
    <>
      {may.includes('edit_games') && <ManagePool state={state} />}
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
      {signedIn && pool.entryFee > 0 && (mayGive || pool.openGifts > 0) && (
        <GiftSeats state={state} />
      )}
      {!me && isInPlay(pool.status) && !pool.joinable && <JoinCard pool={pool} />}
      {isMemberIn(state) && <MemberCards state={state} />}
    </>
  );
}
