import { ArrowRight, Inbox, RefreshCw } from 'lucide-react';
import type { ComponentType } from 'react';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import type { SharedPick } from '#domain/protocol/sheets.ts';
import { AutoMark } from '#web/features/picks/automatic.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { Pager } from '#web/ui/Pager.tsx';
import { Awaiting, Empty } from '#web/ui/states.tsx';
import type { useGrid } from '../picks/use-grid.ts';

interface PicksPreviewProps {
  grid: ReturnType<typeof useGrid>;
  pool: PoolView;
  week: string;
  PickVerdict?: ComponentType<{ pick: SharedPick; pool: PoolView }> | undefined;
}

export function PicksPreview({ grid, pool, week, PickVerdict }: PicksPreviewProps) {
  // Unlocked picks are never pushed to anyone but their owner, so new ones must be asked for.
  const refresh = (
    <Button variant="quiet" size="small" onClick={grid.reload}>
      <RefreshCw /> Refresh
    </Button>
  );
  const { picks = [], hidden, nextCursor } = grid.data ?? {};
  return (
    <Card title="Player Picks Preview" aside={refresh}>
      {!grid.data && <Awaiting load={grid}>Loading picks...</Awaiting>}
      {hidden && <Notice>{hidden}</Notice>}
      {grid.data && !hidden && picks.length === 0 && (
        <Empty icon={Inbox} title={`No picks found for ${week}`}>
          Players haven't submitted picks yet
        </Empty>
      )}
      <ul
        // oxlint-disable-next-line no-noninteractive-tabindex -- a keyboard must scroll it
        tabIndex={0}
        aria-label="Picks"
        className="max-h-128 divide-y overflow-y-auto text-sm empty:hidden"
      >
        {picks.map((pick) => (
          <li key={pick.id} className="flex flex-wrap items-center gap-x-2 gap-y-0.5 py-2">
            <bdi className="font-semibold">{pick.username || 'Anonymous'}</bdi>
            {pick.teamName && <bdi className="text-muted">{pick.teamName}</bdi>}
            <ArrowRight aria-label="picked" className="text-muted" />
            <span className="mr-auto">{pick.pick}</span>
            <AutoMark pick={pick} />
            {PickVerdict && <PickVerdict pick={pick} pool={pool} />}
            <span className="w-full text-xs text-muted">
              {pick.slotName}
              {pick.tiebreakerPick !== null && ` · Tiebreaker: ${pick.tiebreakerPick}`}
            </span>
          </li>
        ))}
      </ul>
      <Pager pages={grid.pages} nextCursor={nextCursor} />
    </Card>
  );
}
