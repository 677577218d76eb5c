import { CalendarOff, Pencil, Plus, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { SeriesView } from '#domain/mechanics/series-prediction/routes.ts';
import { seriesName } from '#domain/mechanics/series-prediction/series.ts';
import { lossInWords, picksOn } from '#domain/pools/held-picks.ts';
import { whyOnlyTimesCanChange } from '#domain/pools/slot-edits.ts';
import { isEnded } from '#domain/pools/status.ts';
import { usePickCounts } from '#web/features/pool-form/use-pick-counts.ts';
import { api } from '#web/live/api.ts';
import { serverNow, useIsLocked } from '#web/live/clock.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { Button, IconButton } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Confirm } from '#web/ui/Dialog.tsx';
import { later } from '#web/ui/later.tsx';
import { Empty } from '#web/ui/states.tsx';
import { useAction } from '#web/ui/toast.ts';
import { seriesIn, pointsLabel } from './board.ts';
import { SeriesStatus } from './SeriesStatus.tsx';

const SeriesForm = later(async () => (await import('./SeriesForm.tsx')).SeriesForm);

/** This is for those who manage the series, and those who have no pick panel to see them in. */
export default function SeriesBoard({ state }: { state: PoolState }) {
  const { pool, me, may } = state;
  const all = seriesIn(state);
  const isLocked = useIsLocked(pool, all);
  const [editing, setEditing] = useState<SeriesView | 'new'>();
  const [removing, setRemoving] = useState<SeriesView>();
  const { run } = useAction('Error', 'Failed to remove series.');

  const manages = may.includes('edit_games') && !isEnded(pool.status);
  const entered = pool.currentParticipants > 0;
  const begun = manages && entered && !may.includes('overrule') && isLocked(pool.startDate);
  const held = usePickCounts(pool, begun);
  // Picks are counted afresh when a removal is asked about, since they come in at any time.
  const atStake = usePickCounts(pool, entered && removing !== undefined);
  if (me && !manages) return null;

  function timesOnly({ id: key, round: week, locksAt }: SeriesView) {
    if (!begun) return undefined;
    const slot = { key, week, locksAt: new Date(locksAt), scheduledLock: new Date(locksAt) };
    const why = held && whyOnlyTimesCanChange(slot, { held, now: new Date(serverNow()) });
    if (held && !why) return undefined;
    return `Play has begun${why ? ` and this series ${why}` : ''}, so you can change only its deadline.`;
  }

  function lossTo({ id }: SeriesView) {
    if (entered && !atStake) return 'Any picks on it go with it.';
    const picks = atStake ? picksOn(atStake, id) : 0;
    return picks > 0 ? lossInWords(picks, true) : 'Nobody has picked it.';
  }

  const add = manages && (
    <Button size="small" variant="primary" onClick={() => setEditing('new')}>
      <Plus /> Add Series
    </Button>
  );

  return (
    <Card title={manages ? 'Series Management' : 'Playoff Series'} aside={add}>
      {all.length === 0 && (
        <Empty icon={CalendarOff} title="No Series Setup Yet">
          {manages && 'Add each series as its teams become known. Nobody can pick until you do.'}
        </Empty>
      )}
      <ul className="divide-y">
        {all.map((series) => (
          <li key={series.id} className="flex items-center gap-1 py-2.5 first:pt-0 last:pb-0">
            <div className="grid min-w-0 flex-1 text-xs text-muted">
              <span className="text-base font-semibold text-ink">{seriesName(series)}</span>
              <span>{[series.round, series.seriesFormat, pointsLabel(series)].join(' · ')}</span>
              <SeriesStatus series={series} locked={isLocked(series.locksAt)} />
            </div>
            {manages && !isLocked(series.locksAt) && (
              <>
                <IconButton
                  icon={Pencil}
                  label={`Edit ${seriesName(series)}`}
                  onClick={() => setEditing(series)}
                />
                {!timesOnly(series) && (
                  <IconButton
                    icon={Trash2}
                    label={`Remove ${seriesName(series)}`}
                    onClick={() => setRemoving(series)}
                  />
                )}
              </>
            )}
          </li>
        ))}
      </ul>
      {editing && (
        <SeriesForm
          pool={pool}
          series={editing === 'new' ? undefined : editing}
          all={all}
          timesOnly={editing === 'new' ? undefined : timesOnly(editing)}
          onClose={() => setEditing(undefined)}
        />
      )}
      {removing && (
        <Confirm
          danger
          title={`Remove ${seriesName(removing)}?`}
          description={lossTo(removing)}
          action="Remove"
          onConfirm={() =>
            run(() =>
              api('DELETE /api/pools/:id/mlb-series/:seriesId', {
                params: { id: pool.id, seriesId: removing.id },
              }),
            )
          }
          onClose={() => setRemoving(undefined)}
        />
      )}
    </Card>
  );
}
