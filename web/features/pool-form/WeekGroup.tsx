import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import { countOf } from '#domain/text.ts';
import { formatDate } from '#domain/time/display.ts';
import { parseInstant } from '#domain/time/instants.ts';
import { Badge } from '#web/ui/Badge.tsx';
import type { GameValues } from './values.ts';

function startDate(games: GameValues[]) {
  const [first = ''] = games
    .map(({ gameTime }) => gameTime)
    .filter(Boolean)
    .toSorted();
  const parsed = parseInstant(first);
  return 'instant' in parsed ? ` · starts ${formatDate(parsed.instant)}` : '';
}

interface WeekGroupProps {
  week: string;
  games: GameValues[];
  /** This is false for a week outside the pool's span. */
  counts: boolean;
  open: boolean;
  onToggle: () => void;
  children: ReactNode;
}

export function WeekGroup({ week, games, counts, open, onToggle, children }: WeekGroupProps) {
  return (
    <div className="rounded-xl border px-3.5">
      <button
        type="button"
        aria-expanded={open}
        className="flex min-h-14 w-full items-center gap-2 py-1.5 text-left"
        onClick={onToggle}
      >
        <span className="grid min-w-0 flex-1">
          <span className="flex flex-wrap items-center gap-x-2 font-bold">
            {week} {!counts && <Badge tone="yellow">Does not count</Badge>}
          </span>
          <span className="text-xs text-muted">
            {countOf(games.length, 'game')}
            {startDate(games)}
          </span>
        </span>
        <ChevronDown className={clsx('transition', open && 'rotate-180')} />
      </button>
      {open && (
        <ul aria-label={`Games of ${week}`} className="divide-y border-t">
          {children}
        </ul>
      )}
    </div>
  );
}
