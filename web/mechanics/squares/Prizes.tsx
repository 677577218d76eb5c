import { percentFor, PERIODS } from '#domain/mechanics/squares/periods.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { Card } from '#web/ui/Card.tsx';
import { Fact } from '#web/ui/figures.tsx';
import { periodPrizeInWords } from './period-prizes.ts';

export default function Prizes({ pool }: { pool: PoolView }) {
  return (
    <Card title="Prize Distribution">
      <dl>
        {PERIODS.map(({ name }) => (
          <Fact key={name} label={`${name} (${percentFor(pool, name)}%)`}>
            {periodPrizeInWords(pool, name)}
          </Fact>
        ))}
      </dl>
      <p className="text-sm text-muted">
        The whole prize pool goes to players. An unsold square's prize moves on to the next period,
        and at the end is shared by all the sold squares.
      </p>
    </Card>
  );
}
