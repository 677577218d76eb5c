import { ChevronDown, ChevronLeft, ChevronRight } from 'lucide-react';
import { Button } from '#web/ui/Button.tsx';

interface WeekPickerProps {
  weeks: string[];
  week: string;
  setWeek: (week: string) => void;
}

export function WeekPicker({ weeks, week, setWeek }: WeekPickerProps) {
  if (weeks.length < 2) return <p className="text-sm font-semibold text-muted">{week}</p>;
  const [previous, next] = [weeks[weeks.indexOf(week) - 1], weeks[weeks.indexOf(week) + 1]];
  return (
    <div className="flex min-w-0 items-center">
      <Button
        variant="quiet"
        size="small"
        aria-label="Previous week"
        disabled={!previous}
        onClick={() => setWeek(previous ?? week)}
      >
        <ChevronLeft />
      </Button>
      <div className="relative grid min-w-0 items-center">
        <select
          aria-label="Week"
          value={week}
          onChange={({ target }) => setWeek(target.value)}
          className="min-h-9 min-w-0 appearance-none truncate rounded-xl border border-edge bg-surface pr-7 pl-2.5 font-semibold"
        >
          {weeks.map((option) => (
            <option key={option}>{option}</option>
          ))}
        </select>
        <ChevronDown className="pointer-events-none absolute right-1.5 text-muted" />
      </div>
      <Button
        variant="quiet"
        size="small"
        aria-label="Next week"
        disabled={!next}
        onClick={() => setWeek(next ?? week)}
      >
        <ChevronRight />
      </Button>
    </div>
  );
}
