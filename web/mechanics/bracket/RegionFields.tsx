import { clsx } from 'clsx';
import { ChevronDown } from 'lucide-react';
import { useState } from 'react';
import type { SeededTeam } from '#domain/mechanics/bracket/tree.ts';
import { TEAM_LIST } from '#web/features/pool-form/Options.tsx';
import { CONTROL } from '#web/ui/fields.tsx';

interface RegionFieldsProps {
  region: string;
  seeds: number[];
  teams: SeededTeam[];
  onName: (seed: number, text: string) => void;
}

export function RegionFields({ region, seeds, teams, onName }: RegionFieldsProps) {
  const labelOf = (seed: number) =>
    teams.flatMap((team) => (team.seed === seed ? team.team : [])).join(' / ');
  const filled = seeds.filter(labelOf).length;
  // A region opens to show what a paste put in it, and closes only when asked.
  const [begun, setBegun] = useState(false);
  if (filled > 0 && !begun) setBegun(true);

  return (
    <details open={begun} className="group min-w-0 rounded-xl border px-3.5 open:pb-3.5">
      <summary className="flex min-h-12 items-center gap-2 font-bold">
        <span className="min-w-0 flex-1">{region}</span>
        <span
          className={clsx(
            'text-sm font-medium',
            filled < seeds.length ? 'text-muted' : 'text-green',
          )}
        >
          {filled} of {seeds.length}
        </span>
        <ChevronDown className="transition group-open:rotate-180" />
      </summary>
      <div className="space-y-1">
        {seeds.map((seed) => (
          <div key={`${seed} ${labelOf(seed)}`} className="flex items-center gap-2">
            <span className="w-5 shrink-0 text-right text-sm text-muted">{seed}</span>
            <input
              aria-label={`${region} ${seed} seed`}
              list={TEAM_LIST}
              autoComplete="off"
              className={clsx(CONTROL, 'min-h-9!')}
              defaultValue={labelOf(seed)}
              onBlur={({ target }) => target.value !== labelOf(seed) && onName(seed, target.value)}
            />
          </div>
        ))}
      </div>
    </details>
  );
}
