import { useState } from 'react';
import { survives } from '#domain/mechanics/elimination/season.ts';
import { weekName, weekNumber, weeksOf } from '#domain/pools/weeks.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { findTeam } from '#domain/sports/teams.ts';
import { EntrantName } from '#web/features/picks/EntrantName.tsx';
import { WeeklySplit } from '#web/features/picks/PoolSplit.tsx';
import { ENTRANTS_PER_PAGE, useGridVersion } from '#web/features/picks/use-grid.ts';
import { api, type Reply } from '#web/live/api.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Pager, usePagedLoad } from '#web/ui/Pager.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { useInView } from '#web/ui/use-in-view.ts';

type Results = Reply<'GET /api/pools/:id/weekly-results'>;

const LETTERS = { win: 'W', loss: 'L', tie: 'T', void: 'V', pending: '' };

function Cell({ pool, pick }: { pool: PoolView; pick: Results['results'][number] }) {
  const { result } = pick;
  const tone = result === 'pending' ? 'grey' : survives(result, pool) ? 'green' : 'red';
  return (
    <Badge tone={tone}>
      <span aria-hidden title={`${pick.pick}: ${result}`}>
        {findTeam('nfl', pick.pick)?.code ?? pick.pick} {LETTERS[result]}
      </span>
      <span className="sr-only">
        {pick.pick}: {result}
      </span>
      {pick.automatic && <i className="font-normal">auto</i>}
    </Badge>
  );
}

function Table({ pool, data: { results, participants } }: { pool: PoolView; data: Results }) {
  const outWeeks = participants.flatMap(({ eliminatedWeek, spareLivesLost }) =>
    [...spareLivesLost, eliminatedWeek].flatMap((week) => (week ? { week: weekName(week) } : [])),
  );
  const weeks = weeksOf([...results, ...outWeeks]);
  const picks = new Map(results.map((pick) => [`${pick.entryId} ${pick.week}`, pick]));
  if (weeks.length === 0) return <p className="text-muted">Picks appear here as they lock.</p>;
  return (
    // oxlint-disable-next-line no-noninteractive-tabindex -- a keyboard must scroll it
    <section tabIndex={0} aria-label="Picks by week" className="relative overflow-x-auto">
      <table className="w-full text-left text-sm whitespace-nowrap">
        <thead className="text-muted">
          <tr className="*:pr-3 *:pb-1.5 *:font-medium">
            <th className="sticky left-0 bg-surface">Player</th>
            {weeks.map((week) => (
              <th key={week}>{week}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {participants.map(({ entryId, eliminated, eliminatedWeek, rebuyWeek, ...who }) => (
            <tr key={entryId} className="border-t *:py-1.5 *:pr-3">
              <th scope="row" className="sticky left-0 max-w-32 truncate bg-surface font-semibold">
                <span className={eliminated ? 'text-muted line-through' : undefined}>
                  <EntrantName username={who.username} teamName={who.teamName} />
                </span>
              </th>
              {weeks.map((week) => {
                const pick = picks.get(`${entryId} ${week}`);
                const number = weekNumber(week);
                return (
                  <td key={week}>
                    {pick ? (
                      <Cell pool={pool} pick={pick} />
                    ) : (
                      [eliminatedWeek, rebuyWeek, ...who.spareLivesLost].includes(number) && (
                        <Badge tone="red">No pick</Badge>
                      )
                    )}
                    {number === rebuyWeek && <span className="ml-1 text-xs text-muted">rebuy</span>}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export default function WeeklyResults({ state }: { state: PoolState }) {
  const { pool } = state;
  const { inView, watch } = useInView();
  // Only those who are looking at the table read it again, not everyone on the page.
  const version = useGridVersion(state);
  const [seen, setSeen] = useState(version);
  if (inView && seen !== version) setSeen(version);

  const load = usePagedLoad(pool.id, seen, (cursor) =>
    api('GET /api/pools/:id/weekly-results', {
      params: { id: pool.id },
      query: { cursor, limit: ENTRANTS_PER_PAGE },
    }),
  );
  return (
    <div ref={watch} className="space-y-5">
      <Card title="Weekly Results">
        {load.data ? (
          <Table pool={pool} data={load.data} />
        ) : (
          <Awaiting load={load}>Loading results...</Awaiting>
        )}
        <Pager pages={load.pages} nextCursor={load.data?.nextCursor} />
      </Card>
      <WeeklySplit state={state} />
    </div>
  );
}
