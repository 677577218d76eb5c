import { sum } from '#domain/collections.ts';
import { prizesAsFilled } from '#domain/money/prizes.ts';
import { formatSats } from '#domain/money/sats.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { countOf, ordinal } from '#domain/text.ts';
import { usePool } from '#web/live/hooks.ts';
import { Card } from '#web/ui/Card.tsx';
import { Fact } from '#web/ui/figures.tsx';

const STATUS_WORDS = { open: '', review: ', in review', paid: ', paid', unwon: '' };

/** The weeks to come are all worth the same, so they share a line. */
function WeeklyPrizes({ pool }: { pool: PoolView }) {
  const open = pool.weeklyPrizes.filter(({ status }) => status === 'open');
  const decided = pool.weeklyPrizes.filter(({ status }) => status !== 'open');
  const more = decided.length > 0 ? 'more week' : 'week';
  return (
    <>
      <h3 className="mb-1 text-sm font-bold">
        Weekly prizes ({pool.weeklyPrizePercent}% of the prize pool)
      </h3>
      <dl>
        {decided.map(({ week, status, sats }) => (
          <Fact key={week} label={week}>
            {status === 'unwon' ? 'Goes to the season' : formatSats(sats) + STATUS_WORDS[status]}
          </Fact>
        ))}
        {open[0] && (
          <Fact label={open.length > 1 ? `Each of ${countOf(open.length, more)}` : open[0].week}>
            {formatSats(open[0].sats)}
          </Fact>
        )}
      </dl>
      <h3 className="mb-1 text-sm font-bold">The season ({formatSats(pool.seasonPrize)})</h3>
    </>
  );
}

/** Once play is over, each place shows what its holder wins, ties and odd sats included. */
export function PrizeDistribution({ pool }: { pool: PoolView }) {
  const over = pool.status === 'settling' || pool.status === 'completed';
  const table = usePool(over ? pool.id : undefined).state?.leaderboard.entries ?? [];
  const prizes = over ? table.map(({ projectedPrize }) => projectedPrize) : prizesAsFilled(pool);
  const shares = pool.prizePlaces.slice(0, pool.prizePlaces.findLastIndex(Boolean) + 1);
  const scaled = prizes.length > 0 && shares.slice(prizes.length).some(Boolean);

  function prizeAt(place: number) {
    const [sats, row] = [prizes[place], table[place]];
    if (sats === undefined) return shares[place] ? 'Not filled' : formatSats(0);
    const tied = sats > 0 && table.some((other) => other !== row && other.rank === row?.rank);
    return `${formatSats(sats)}${tied ? ', tied' : ''}`;
  }

  const beyond = table.length > 0 && sum(prizes.slice(0, shares.length)) < pool.seasonPrize;
  return (
    <Card title="Prize Distribution">
      {pool.weeklyPrizes.length > 0 && <WeeklyPrizes pool={pool} />}
      <dl>
        {shares.map((share, place) => (
          <Fact key={ordinal(place + 1)} label={`${ordinal(place + 1)} Place (${share}%)`}>
            {prizeAt(place)}
          </Fact>
        ))}
      </dl>
      <p className="text-sm text-muted">
        The whole prize pool goes to players. Those who tie share the places they occupy.
        {scaled &&
          ` With ${countOf(prizes.length, 'player')}, it is shared over the places that are filled.`}
        {beyond &&
          ' More players tied than there are places here, and the standings show each prize.'}
      </p>
    </Card>
  );
}
