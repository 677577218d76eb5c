import { placeShares, prizesAsFilled } from '#domain/money/prizes.ts';
import { formatPrice, formatSats } from '#domain/money/sats.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { countOf, formatNumber, ordinal } from '#domain/text.ts';
import { formatTime } from '#domain/time/display.ts';
import { usePool } from '#web/live/hooks.ts';
import { screensOf } from '#web/mechanics/registry.ts';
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
        {Object.entries(screensOf(pool).extraDetails(pool)).map(([label, detail]) => (
          <Fact key={label} label={label}>
            {detail}
          </Fact>
        ))}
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

/** Once play is over, each place shows what its holder wins, ties and odd sats included. */
export function PrizeDistribution({ pool }: { pool: PoolView }) {
  const over = pool.status === 'settling' || pool.status === 'completed';
  const table = usePool(over ? pool.id : undefined).state?.leaderboard.entries ?? [];
  const prizes = over ? table.map(({ projectedPrize }) => projectedPrize) : prizesAsFilled(pool);
  const shares = placeShares(pool.prizeDistribution);
  const scaled = prizes.length > 0 && shares.slice(prizes.length).some(Boolean);

  function prizeAt(place: number) {
    const [sats, row] = [prizes[place], table[place]];
    if (sats === undefined) return shares[place] ? 'Not filled' : formatSats(0);
    const tied = sats > 0 && table.some((other) => other !== row && other.rank === row?.rank);
    return `${formatSats(sats)}${tied ? ', tied' : ''}`;
  }

  const beyond = table.slice(shares.length).some(({ projectedPrize }) => projectedPrize > 0);
  return (
    <Card title="Prize Distribution">
      <dl>
        {shares.map((share, place) => (
          <Fact key={ordinal(place + 1)} label={`${ordinal(place + 1)} Place (${share}%)`}>
            {prizeAt(place)}
          </Fact>
        ))}
      </dl>
      <p className="text-sm text-muted">
        The whole pot goes to players. Those who finish level share the places they occupy.
        {scaled &&
          ` With ${countOf(prizes.length, 'player')}, it is shared over the places that are filled.`}
        {beyond &&
          ' More players tied than there are places here, and the standings show each prize.'}
      </p>
    </Card>
  );
}
