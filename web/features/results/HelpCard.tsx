import { hasSquares } from '#domain/pool-types/registry.ts';
import { formatMinutes, reviewMinutesOf } from '#domain/pools/review.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { useSite } from '#web/live/site.ts';
import { screensOf } from '#web/mechanics/registry.ts';
import { PICK_EM_HELP } from '#web/mechanics/screens.ts';
import { Card } from '#web/ui/Card.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import { isWeekly } from './is-weekly.ts';

interface HelpCardProps {
  pool: PoolView | undefined;
  firstStep: string | false;
}

export function HelpCard({ pool, firstStep }: HelpCardProps) {
  const { steps, note, tone } = pool ? screensOf(pool).resultsHelp : PICK_EM_HELP;
  const site = useSite();
  const ending = pool?.free ? 'The pool ends' : 'Prizes are paid';
  const minutes = site && reviewMinutesOf(pool ?? { resultsBy: 'administrator' }, site);
  return (
    <Card
      title={pool && !isWeekly(pool) ? 'How to Process Results' : 'How to Process Weekly Results'}
    >
      <ol className="list-decimal space-y-1.5 pl-5 text-sm text-muted">
        {firstStep && <li>{firstStep}</li>}
        {steps.map((step) => (
          <li key={step}>{step}</li>
        ))}
        <li>Process the results. Every leaderboard moves at once.</li>
      </ol>
      <Notice tone={tone}>{note}</Notice>
      <p className="text-sm text-muted">
        {minutes
          ? `${ending} ${formatMinutes(minutes)} after the last result. Until then, correct a result by entering it again.`
          : `${ending} with the last result, and then nothing can change. Before that, correct a result by entering it again.`}
        {pool &&
          pool.weeklyPrizes.length > 0 &&
          (hasSquares(pool)
            ? " Each period's prize is paid in the same way, after its score, and stays paid."
            : " Each week's prize is paid in the same way, after that week's last result, and stays paid.")}
      </p>
    </Card>
  );
}
