import { formatSats } from '#domain/money/sats.ts';
import type { WeeklyPrize } from '#domain/money/weekly-prizes.ts';
import { matchupName } from '#domain/pools/games.ts';
import { weeksOf } from '#domain/pools/weeks.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { gamesInProgress } from '#web/features/live/in-progress.ts';
import { WeekPicker } from '#web/features/picks/WeekPicker.tsx';
import { useWeek } from '#web/features/picks/use-week.ts';
import { api } from '#web/live/api.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { screensOf } from '#web/mechanics/registry.ts';
import { Countdown } from '#web/ui/Countdown.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { Pager, usePagedLoad } from '#web/ui/Pager.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { MineElsewhere, StandingList } from './StandingList.tsx';

const ROWS = 20;

function PrizeLine({
  prize: { status, sats, paysAt },
  pool,
}: {
  prize: WeeklyPrize;
  pool: PoolView;
}) {
  if (status === 'unwon') return "Nobody won this week's prize.";
  const amount = <strong className="text-green">{formatSats(sats)}</strong>;
  if (status === 'paid') return <>{amount}, paid on this table</>;
  if (pool.disputed && paysAt) return <>{amount}, held by a dispute</>;
  return paysAt ? (
    <>
      {amount}, paid in <Countdown to={paysAt} />
    </>
  ) : (
    <>{amount} for the top score</>
  );
}

/** A week's table is read again whenever the stream says that the standings or the scores moved. */
export function WeekRanking({ state, live }: { state: PoolState; live: boolean }) {
  const { pool, leaderboard, games } = state;
  const { lockedThrough } = pool;
  const hasLocked = (locksAt?: string | null) =>
    Boolean(locksAt && lockedThrough && locksAt <= lockedThrough);
  const slots = screensOf(pool).slots(state);
  const played = games.filter(({ locksAt, status }) => hasLocked(locksAt) && status !== 'void');
  const offered = [...slots, ...pool.weeklyPrizes];
  const begun = weeksOf(
    games.length > 0 ? played : slots.filter((slot) => slot.decided || hasLocked(slot.locksAt)),
  );
  const current = begun.at(-1) ?? weeksOf(offered)[0];
  const picker = useWeek(offered, ({ week }) => week === current);
  const { week } = picker;

  const inProgress = live && gamesInProgress(state).some((game) => game.week === week);
  const version = `${leaderboard.version} ${inProgress && state.live.version}`;
  const load = usePagedLoad(`${pool.id} ${week}`, version, async (cursor) => {
    const request = { params: { id: pool.id }, query: { week, cursor, limit: ROWS } };
    const table = inProgress ? await api('GET /api/pools/:id/live', request) : undefined;
    // The last game may have ended since the stream said that it was on.
    return table?.entries.length ? table : api('GET /api/pools/:id/leaderboard', request);
  });
  const prize = pool.weeklyPrizes.find((one) => one.week === week);
  const look = {
    projected: prize?.status !== 'paid',
    best: load.pages.cursor ? 0 : load.data?.entries[0]?.score,
  };
  const last = games.find((game) => game.isWeekTiebreaker && game.week === week);

  return (
    <>
      <div className="flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
        <WeekPicker {...picker} pool={state.pool} />
        {prize && (
          <p className="text-sm text-muted">
            <PrizeLine prize={prize} pool={pool} />
          </p>
        )}
      </div>
      {load.error && load.data && (
        <Notice tone="yellow">This table may be out of date. {load.error}</Notice>
      )}
      {load.data ? (
        <>
          <StandingList label={`${week} standings`} rows={load.data.entries} {...look} />
          <MineElsewhere mine={load.data.mine} shown={load.data.entries} {...look} />
        </>
      ) : (
        <Awaiting load={load}>Loading standings...</Awaiting>
      )}
      {last && (
        <p className="text-xs text-muted">
          A tie goes to the nearest guess at the total points in {matchupName(last)}.
        </p>
      )}
      <Pager pages={load.pages} nextCursor={load.data?.nextCursor} />
    </>
  );
}
