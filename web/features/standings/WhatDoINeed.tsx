import { clsx } from 'clsx';
import { type ReactNode, useState } from 'react';
import { typeOf } from '#domain/pool-types/registry.ts';
import { weekName, weeksOf } from '#domain/pools/weeks.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import type { WhatIfView } from '#domain/protocol/standings.ts';
import { whyNotCounted } from '#domain/scenarios/games-left.ts';
import { countOf, formatNumber, formatPoints, ordinal } from '#domain/text.ts';
import { EntryLabel } from '#web/features/picks/EntrantName.tsx';
import { TeamButton } from '#web/features/picks/TeamButton.tsx';
import { api } from '#web/live/api.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { screensOf } from '#web/mechanics/registry.ts';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { Segments } from '#web/ui/Segments.tsx';
import { Awaiting } from '#web/ui/states.tsx';

const TITLE = 'What Do I Need?';

type Game = WhatIfView['games'][number];

/** Where a draw can be picked the count leaves out real outcomes, so it settles nothing. */
function standingInWords(firstIn: number, { outcomes, contenders }: WhatIfView, pool: PoolView) {
  const count = `First in ${formatNumber(firstIn)} of ${formatNumber(outcomes)}`;
  if (typeOf(pool).offersDraws && !pool.scoringRules.againstSpread) return `${count} with no draws`;
  if (firstIn === 0) return 'Cannot finish first';
  if (firstIn < outcomes) return count;
  return contenders > 1 ? 'Clinched a tie or better' : 'Clinched first';
}

function GameChoice({
  game,
  pool,
  onSuppose,
}: {
  game: Game;
  pool: PoolView;
  onSuppose: (side?: string) => void;
}) {
  const open = !game.sides.some(({ supposed }) => supposed);
  const counts = game.sides.map(({ firstIn }) => firstIn ?? 0);
  const noteFor = (firstIn: number | null) => {
    if (!open || firstIn === null || Math.max(...counts) === 0) return '\u00a0';
    return `${firstIn > Math.min(...counts) ? 'Root for them: ' : ''}${countOf(firstIn, 'way')}`;
  };
  return (
    <fieldset aria-label={game.name} className="grid min-w-0 grid-cols-2 gap-1.5">
      {game.sides.map(({ side, winner, supposed, firstIn }) => (
        <TeamButton
          key={side}
          team={winner}
          league={typeOf(pool).league}
          selected={supposed}
          note={noteFor(firstIn)}
          onClick={() => onSuppose(supposed ? undefined : side)}
        />
      ))}
    </fieldset>
  );
}

function Table({ whatIf, state: { pool, me } }: { whatIf: WhatIfView; state: PoolState }) {
  const { entries, outcomes } = whatIf;
  return (
    <ol aria-label="Ways to finish first" className="-mx-2 text-sm">
      {entries.map((row) => (
        <li
          key={row.entryId}
          className={clsx(
            'flex items-center gap-2 rounded-xl px-2 py-1',
            row.entryId === me?.entryId && 'bg-orange-wash',
          )}
        >
          <span className="grid min-w-0 flex-1 font-semibold">
            <EntryLabel entry={row} />
            <span
              className={clsx(
                'text-xs',
                row.firstIn === outcomes ? 'text-green' : 'font-normal text-muted',
              )}
            >
              {standingInWords(row.firstIn, whatIf, pool)}
            </span>
          </span>{' '}
          <span className="shrink-0 font-bold">
            {formatPoints(row.score)}{' '}
            <span className="font-normal text-muted">· {ordinal(row.rank)}</span>
          </span>
        </li>
      ))}
    </ol>
  );
}

/** Gives the week whose picks are all revealed and whose games are not all decided, if there is one. */
function weekInPlay(state: PoolState) {
  const slots = screensOf(state.pool).slots(state);
  const { lockedThrough } = state.pool;
  return weeksOf(slots.filter(({ decided }) => !decided)).findLast(
    (week) =>
      !whyNotCounted(
        slots.flatMap(({ locksAt, ...slot }) =>
          slot.week === week
            ? { ...slot, revealed: Boolean(locksAt && lockedThrough && locksAt <= lockedThrough) }
            : [],
        ),
      ),
  );
}

function Ways({
  state,
  week,
  tables,
}: {
  state: PoolState;
  week: string | undefined;
  tables?: ReactNode;
}) {
  const { pool, leaderboard, me } = state;
  const [winners, setWinners] = useState<Record<string, string | undefined>>({});
  const supposed = Object.entries(winners)
    .flatMap(([key, side]) => (side ? `${key}:${side}` : []))
    .join();
  const query = { week, entryId: me?.entryId, winners: supposed || undefined };
  const load = useLoad(
    `${pool.id} ${week}`,
    JSON.stringify([query, leaderboard.version, pool.lockedThrough]),
    () => api('GET /api/pools/:id/what-if', { params: { id: pool.id }, query }),
  );
  const whatIf = load.data?.whatIf;
  if (!whatIf || whatIf.games.length === 0)
    return tables ? (
      <Card title={TITLE}>
        {tables}
        {load.data ? (
          <p className="text-muted">This table has games still to come.</p>
        ) : (
          <Awaiting load={load}>Counting...</Awaiting>
        )}
      </Card>
    ) : null;
  const supposing = whatIf.games.some(({ sides }) => sides.some((side) => side.supposed));
  const own = whatIf.entries.find(({ entryId }) => entryId === me?.entryId);
  const reset = (
    <Button size="small" disabled={!supposing} onClick={() => setWinners({})}>
      Reset
    </Button>
  );
  return (
    <Card title={TITLE} aside={reset} className="@container">
      {tables}
      {load.error && <Notice tone="yellow">This may be out of date. {load.error}</Notice>}
      <output className="block min-h-12">
        {own && (
          <b className="block">
            {supposing ? 'With those winners' : 'You'}:{' '}
            {standingInWords(own.firstIn, whatIf, pool).toLowerCase()}
          </b>
        )}{' '}
        <span className="text-sm text-muted">
          {countOf(whatIf.contenders, 'participant')} can still win {week ?? 'the pool'}. Tap who{' '}
          {pool.scoringRules.againstSpread ? 'covers' : 'wins'}.
        </span>
      </output>
      <div className="grid gap-2 @xl:grid-cols-2 @xl:gap-x-6">
        {whatIf.games.map((game) => (
          <GameChoice
            key={game.key}
            game={game}
            pool={pool}
            onSuppose={(side) => setWinners({ ...winners, [game.key]: side })}
          />
        ))}
      </div>
      <Table whatIf={whatIf} state={state} />
      <p className="text-xs text-muted">
        This counts the ways that the games can end. It is not odds. Each game goes to one side or
        the other, and a tie on points counts as first.
      </p>
    </Card>
  );
}

/** The server has the last word on whether a table can be counted. This only saves asking in vain. */
export function WhatDoINeed({ state }: { state: PoolState }) {
  const { pool } = state;
  const [season, setSeason] = useState(false);
  const { countsWays, slots } = screensOf(pool);
  if (countsWays === 'pool')
    return pool.nextLockAt ? null : <Ways state={state} week={undefined} />;
  const week = weekInPlay(state);
  if (!week) return null;
  const weeks = weeksOf(slots(state));
  const lastOfSeveral =
    weeks.length > 1 &&
    pool.dropWorstWeeks === 0 &&
    slots(state).every((slot) => slot.decided || slot.week === week) &&
    week === (pool.rounds.at(-1)?.name ?? (pool.lastWeek ? weekName(pool.lastWeek) : weeks.at(-1)));
  const tables = lastOfSeveral && (
    <Segments
      options={[
        [false, week],
        [true, 'Whole pool'],
      ]}
      value={season}
      onChange={setSeason}
    />
  );
  return (
    <Ways
      key={week}
      state={state}
      week={season && lastOfSeveral ? undefined : week}
      tables={tables}
    />
  );
}
