import { clsx } from 'clsx';
import { Check, X } from 'lucide-react';
import { sum } from '#domain/collections.ts';
import type { SideView, SplitView } from '#domain/protocol/picks.ts';
import { countOf, formatNumber } from '#domain/text.ts';
import { api } from '#web/live/api.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { Progress } from '#web/ui/figures.tsx';
import { useGridVersion } from './use-grid.ts';

export const useSplits = (state: PoolState, week?: string) =>
  useLoad(`${state.pool.id} ${week}`, useGridVersion(state), () =>
    api('GET /api/pools/:id/splits', { params: { id: state.pool.id }, query: { week } }),
  );

const totalOf = ({ sides }: SplitView) => sum(sides.map(({ picks }) => picks));

/** Rounding never gives 0% to a side that somebody picked, or 100% to one that somebody did not. */
export function shareOf({ picks }: SideView, split: SplitView) {
  if (picks === 0) return 0;
  const total = totalOf(split);
  return picks === total ? 100 : Math.min(99, Math.max(1, Math.round((100 * picks) / total)));
}

export function RightOrWrong({ isCorrect }: { isCorrect: boolean | null }) {
  if (isCorrect === null) return null;
  const Icon = isCorrect ? Check : X;
  return (
    <>
      <Icon className={isCorrect ? 'text-green' : 'text-red'} />
      <span className="sr-only">{isCorrect ? 'Right: ' : 'Wrong: '}</span>
    </>
  );
}

export function SplitList({ splits }: { splits: SplitView[] }) {
  return (
    <div
      className={clsx('grid grid-cols-1 gap-x-8 gap-y-5', splits.length > 1 && 'sm:grid-cols-2')}
    >
      {splits.map((split) => (
        <div key={split.key} className="space-y-2 text-sm">
          <h3 className="font-semibold">
            {split.name}{' '}
            <span className="font-normal text-muted">
              · {countOf(totalOf(split), 'locked pick')}
            </span>
          </h3>
          <ul className="space-y-2">
            {split.sides.map((side) => (
              <li key={side.name} className="space-y-1">
                <p className="flex items-center gap-1">
                  <RightOrWrong isCorrect={side.isCorrect} />
                  <span className="mr-auto min-w-0">{side.name}</span>
                  <span className="shrink-0 font-semibold">{shareOf(side, split)}%</span>
                  <span className="shrink-0 text-muted">({formatNumber(side.picks)})</span>
                </p>
                <div aria-hidden>
                  <Progress label={side.name} percent={shareOf(side, split)} />
                </div>
              </li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
