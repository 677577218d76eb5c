import { Button } from '#web/ui/Button.tsx';

interface WeekChoiceProps {
  weeks: string[];
  chosen: string[];
  nameOf: (week: string) => string;
  onChange: (weeks: string[]) => void;
}

export function WeekChoice({ weeks, chosen, nameOf, onChange }: WeekChoiceProps) {
  const toggle = (week: string) =>
    onChange(chosen.includes(week) ? chosen.filter((other) => other !== week) : [...chosen, week]);
  return (
    <fieldset aria-label="Weeks to take" className="min-w-0 space-y-1">
      <div className="flex items-center gap-1">
        <p className="flex-1 text-sm font-semibold">Weeks to take</p>
        <Button size="small" variant="quiet" onClick={() => onChange(weeks)}>
          All
        </Button>
        <Button size="small" variant="quiet" onClick={() => onChange([])}>
          None
        </Button>
      </div>
      <div className="flex flex-wrap gap-1.5">
        {weeks.map((week) => (
          <label
            key={week}
            className="flex min-h-9 items-center gap-2 rounded-xl border px-2.5 text-sm"
          >
            <input
              type="checkbox"
              className="size-4 shrink-0 accent-accent"
              checked={chosen.includes(week)}
              onChange={() => toggle(week)}
            />{' '}
            {nameOf(week)}{' '}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
