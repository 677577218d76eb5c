import { placeShares, previewPrizes } from '#domain/money/prizes.ts';
import { formatPrice, formatSats } from '#domain/money/sats.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { formatNumber, ordinal } from '#domain/text.ts';
import { formatTime } from '#domain/time/display.ts';
import { Card } from '#web/ui/Card.tsx';
import { Fact, Progress } from '#web/ui/figures.tsx';
import { fillPercent, weeksLabel } from './status.tsx';

export function PoolDetails({ pool }: { pool: PoolView }) {
  return (
    <Card title="Pool Details">
      <p className="text-sm text-muted">{pool.summary}</p>
      <dl>
        <Fact label="Entry Fee">{formatPrice(pool.entryFee)}</Fact>
        <Fact label="Prize Pool">{formatSats(pool.prizePool)}</Fact>
        {pool.sponsoredPool && (
          <Fact label="Sponsored">{formatSats(pool.sponsoredPrizeAmount)}</Fact>
        )}
        <Fact label="Week">{weeksLabel(pool)}</Fact>
        {pool.joinable && pool.joinClosesAt && (
          <Fact label="Join by">{formatTime(pool.joinClosesAt)}</Fact>
        )}
        {pool.rebuyEnabled && (
          <Fact label="Rebuy">Once, through Week {pool.rebuyDeadlineWeek}</Fact>
        )}
        {pool.tiebreakerQuestion && <Fact label="Tiebreaker">{pool.tiebreakerQuestion}</Fact>}
        {pool.tiebreakerAnswer !== null && (
          <Fact label="Answer">{formatNumber(pool.tiebreakerAnswer)}</Fact>
        )}
        <Fact label="Created by">{pool.creatorName}</Fact>
        <Fact label="Results from">
          {pool.resultsBy === 'creator' ? 'The creator' : 'The site'}
        </Fact>
        <Fact label="Participants">
          {formatNumber(pool.currentParticipants)}/{formatNumber(pool.maxParticipants)}
        </Fact>
      </dl>
      <div className="-mt-2 space-y-1.5">
        <Progress label="Seats taken" percent={fillPercent(pool)} />
        <p className="text-right text-xs text-muted">{fillPercent(pool)}% full</p>
      </div>
    </Card>
  );
}

export function PrizeDistribution({ pool }: { pool: PoolView }) {
  const prizes = previewPrizes(pool.prizePool, pool.prizeDistribution);
  return (
    <Card title="Prize Distribution">
      <dl>
        {placeShares(pool.prizeDistribution).map((share, place) => (
          <Fact key={ordinal(place + 1)} label={`${ordinal(place + 1)} Place (${share}%)`}>
            {formatSats(prizes[place] ?? 0)}
          </Fact>
        ))}
      </dl>
      <p className="text-sm text-muted">
        The whole pot goes to players. Those who finish level share the places they occupy.
      </p>
    </Card>
  );
}
