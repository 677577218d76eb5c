import { formatPrice, formatSats } from '#domain/money/sats.ts';
import { hasSquares } from '#domain/pool-types/registry.ts';
import { periodNoun } from '#domain/pools/matchdays.ts';
import { MAX_WEEK } from '#domain/pools/weeks.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { countOf, formatNumber } from '#domain/text.ts';
import { formatTime } from '#domain/time/display.ts';
import { screensOf } from '#web/mechanics/registry.ts';
import { Card } from '#web/ui/Card.tsx';
import { Fact, Progress } from '#web/ui/figures.tsx';
import { fillPercent, weeksLabel } from './status.tsx';

export function PoolDetails({ pool }: { pool: PoolView }) {
  const staff = pool.coCommissioners.map(({ username }) => username).join(', ');
  return (
    <Card title="Pool Details">
      <p className="text-sm text-muted">{pool.summary}</p>
      <dl>
        <Fact label="Entry Fee">{formatPrice(pool.entryFee)}</Fact>
        {!pool.free && <Fact label="Prize Pool">{formatSats(pool.prizePool)}</Fact>}
        {pool.entriesPerUser > 1 && (
          <Fact label={hasSquares(pool) ? 'Squares each' : 'Entries each'}>
            Up to {pool.entriesPerUser}
          </Fact>
        )}
        {pool.sponsoredPool && (
          <Fact label="Sponsored">{formatSats(pool.sponsoredPrizeAmount)}</Fact>
        )}
        <Fact label={hasSquares(pool) ? 'Covers' : periodNoun(pool)}>{weeksLabel(pool)}</Fact>
        {pool.joinable && pool.joinClosesAt && (
          <Fact label="Join by">{formatTime(pool.joinClosesAt)}</Fact>
        )}
        {Object.entries(screensOf(pool).extraDetails(pool)).map(([label, detail]) => (
          <Fact key={label} label={label}>
            {detail}
          </Fact>
        ))}
        {pool.dropWorstWeeks > 0 && (
          <Fact label="Dropped">Worst {countOf(pool.dropWorstWeeks, 'week')}</Fact>
        )}
        {pool.autoPickWeeks > 0 && (
          <Fact label="Auto-pick">
            {pool.autoPickWeeks < MAX_WEEK
              ? `Up to ${countOf(pool.autoPickWeeks, 'week')}`
              : 'Any week'}
          </Fact>
        )}
        {pool.tiebreakerQuestion && <Fact label="Tiebreaker">{pool.tiebreakerQuestion}</Fact>}
        {pool.tiebreakerAnswer !== null && (
          <Fact label="Answer">{formatNumber(pool.tiebreakerAnswer)}</Fact>
        )}
        <Fact label="Created by">{pool.creatorName}</Fact>
        {staff && <Fact label="Co-commissioners">{staff}</Fact>}
        <Fact label="Results from">
          {pool.resultsBy !== 'creator' ? 'The site' : staff ? 'The commissioners' : 'The creator'}
        </Fact>
        <Fact label="Participants">
          {formatNumber(pool.currentParticipants)}/{formatNumber(pool.maxParticipants)}
        </Fact>
      </dl>
      <div className="-mt-2 space-y-1.5">
        <Progress label="How full the pool is" percent={fillPercent(pool)} />
        <p className="text-right text-xs text-muted">{fillPercent(pool)}% full</p>
      </div>
    </Card>
  );
}

/** House rules are the commissioners' own words, shown as they were typed. */
export const HouseRules = ({ text }: { text: string }) => (
  <p dir="auto" className="text-sm whitespace-pre-wrap">
    {text}
  </p>
);
