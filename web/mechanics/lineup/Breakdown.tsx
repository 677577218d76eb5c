import { breakDown, type StatLine } from '#domain/mechanics/lineup/points.ts';
import { POINT } from '#domain/pools/standings.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';

export const fantasyPoints = (hundredths: number) => (hundredths / POINT).toFixed(2);

export function Breakdown({ line, pool }: { line: StatLine | undefined; pool: PoolView }) {
  const parts = breakDown(line ?? {}, pool);
  if (parts.length === 0) return null;
  return (
    <dl className="text-xs text-muted">
      {parts.map(({ statistic, inWords, points }) => (
        <div key={statistic} className="flex justify-between gap-3">
          <dt>{inWords}</dt>
          <dd>{fantasyPoints(points)}</dd>
        </div>
      ))}
    </dl>
  );
}
