import { survives } from '#domain/mechanics/elimination/season.ts';
import { weekName } from '#domain/pools/weeks.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import type { PickView } from '#domain/protocol/sheets.ts';
import { formatTime } from '#domain/time/display.ts';
import { TeamStripe } from '#web/features/picks/TeamStripe.tsx';
import { Badge } from '#web/ui/Badge.tsx';
import { PickVerdict } from './Verdict.tsx';
import type { TeamOption } from './weeks.ts';

interface PickHistoryProps {
  pool: PoolView;
  picks: [week: number, option: TeamOption][];
  saved: readonly PickView[];
  isLocked: (option: TeamOption) => boolean;
}

export function PickHistory({ pool, picks, saved, isLocked }: PickHistoryProps) {
  return (
    <ul className="divide-y">
      {picks.map(([week, option]) => (
        <li key={week} className="flex items-center gap-3 py-2 first:pt-0 last:pb-0">
          <TeamStripe league="nfl" team={option.team} />
          <span className="grid min-w-0 flex-1">
            <span className="font-semibold">{option.team}</span>
            <span className="text-xs text-muted">
              {weekName(week)}
              {option.locksAt && ` · Pick deadline ${formatTime(option.locksAt)}`}
            </span>
          </span>
          {saved.some((pick) => pick.automatic && pick.week === weekName(week)) && (
            <Badge tone="yellow">Auto</Badge>
          )}
          {option.result ? (
            <PickVerdict pick={{ isCorrect: survives(option.result, pool) }} pool={pool} />
          ) : (
            <Badge tone={isLocked(option) ? 'grey' : 'blue'}>
              {isLocked(option) ? 'Locked' : 'Saved'}
            </Badge>
          )}
        </li>
      ))}
    </ul>
  );
}
