import { formatSats } from '#domain/money/sats.ts';
import { formatNumber } from '#domain/text.ts';
import type { Reply } from '#web/live/api.ts';
import { Card } from '#web/ui/Card.tsx';
import { Stat } from '#web/ui/figures.tsx';
import { ShareWin } from './ShareWin.tsx';

export function MyRecord({ record }: { record: Reply<'GET /api/my-record'> | undefined }) {
  const latest = record?.won[0];
  const figures = record
    ? {
        Pools: formatNumber(record.pools),
        Wins: formatNumber(record.wins),
        Won: formatSats(record.sats),
      }
    : { Pools: '–', Wins: '–', Won: '–' };
  return (
    <Card title="My record" aside={latest && <ShareWin win={latest} />}>
      <dl className="flex flex-wrap gap-x-10 gap-y-2">
        {Object.entries(figures).map(([label, figure]) => (
          <Stat key={label} label={label}>
            {figure}
          </Stat>
        ))}
      </dl>
    </Card>
  );
}
