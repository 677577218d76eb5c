import { ChevronDown, ChevronLeft, ChevronRight } from 'lucide-react';
import { periodNoun } from '#domain/pools/matchdays.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { IconButton } from '#web/ui/Button.tsx';
import { Options } from '#web/ui/fields.tsx';

interface WeekPickerProps {
  /** A pool may call its weeks rounds or matchdays. */
  pool?: PoolView;
  weeks: string[];
  week: string;
  setWeek: (week: string) => void;
}

export function WeekPicker({ pool, weeks, week, setWeek }: WeekPickerProps) {
  const noun = pool ? periodNoun(pool) : 'Week';
  if (weeks.length < 2) return <p className="text-sm font-semibold text-muted">{week}</p>;
  const stepTo = (other: string | undefined) => ({
    disabled: !other,
    onClick: () => setWeek(other ?? week),
  });
  const at = weeks.indexOf(week);
  return (
    <div className="flex min-w-0 items-center">
      <IconButton
        icon={ChevronLeft}
        size="small"
        label={`Previous ${noun.toLowerCase()}`}
        {...stepTo(weeks[at - 1])}
      />
      <div className="relative grid min-w-0 items-center">
        <select
          aria-label={noun}
          value={week}
          onChange={({ target }) => setWeek(target.value)}
          className="min-h-9 min-w-0 appearance-none truncate rounded-xl border border-edge bg-surface pr-7 pl-2.5 font-semibold"
        >
          <Options of={weeks} />
        </select>
        <ChevronDown className="pointer-events-none absolute right-1.5 text-muted" />
      </div>
      <IconButton
        icon={ChevronRight}
        size="small"
        label={`Next ${noun.toLowerCase()}`}
        {...stepTo(weeks[at + 1])}
      />
    </div>
  );
}
