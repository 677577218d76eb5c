import { ownWeekInWords, upsetInWords, winnersInWords } from '#domain/pools/recap.ts';
import { api } from '#web/live/api.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { Card } from '#web/ui/Card.tsx';
import { Awaiting } from '#web/ui/states.tsx';

export function Recap({
  state: { pool, leaderboard, me },
  week,
}: {
  state: PoolState;
  week: string;
}) {
  const load = useLoad(`${pool.id} ${week}`, leaderboard.version, () =>
    api('GET /api/pools/:id/recap', { params: { id: pool.id }, query: { week } }),
  );
  const { recap, mine = [] } = load.data ?? {};
  const own = mine.find(({ entryId }) => entryId === me?.entryId);
  if (recap === null) return null;
  return (
    <Card title={`${week} Recap`} className="min-h-32 space-y-1.5!">
      {recap ? (
        <>
          {own && <p className="font-semibold">{ownWeekInWords(own, mine.length)}</p>}
          <p className="text-sm text-muted">
            {winnersInWords(recap)} {upsetInWords(recap)}
          </p>
        </>
      ) : (
        load.error && <Awaiting load={load}>Loading the recap...</Awaiting>
      )}
    </Card>
  );
}
