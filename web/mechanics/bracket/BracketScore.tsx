import { sum } from '#domain/collections.ts';
import { mostPoints } from '#domain/mechanics/bracket/most-points.ts';
import { judgeBracket, type CallStatus } from '#domain/mechanics/bracket/scoring.ts';
import { finalOf, type Bracket, type Calls } from '#domain/mechanics/bracket/tree.ts';
import { POINT } from '#domain/pools/standings.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Stat } from '#web/ui/figures.tsx';

export function BracketScore({
  bracket,
  calls,
  results,
}: {
  bracket: Bracket;
  calls: Calls;
  results: Calls;
}) {
  const judged = judgeBracket(bracket, results)(calls);
  const count = (wanted: CallStatus) => judged.filter(({ standing }) => standing === wanted).length;
  return (
    <div className="space-y-2">
      <dl className="grid grid-cols-2 gap-3 sm:grid-cols-3">
        <Stat label="Points">{sum(judged.map(({ points }) => points)) / POINT}</Stat>
        <Stat label="Most possible">{mostPoints(bracket, results)(calls) / POINT}</Stat>
        <Stat label="Champion" className="max-sm:col-span-2">
          {calls[finalOf(bracket.format)]?.team ?? 'Not picked'}
        </Stat>
      </dl>
      <p className="flex flex-wrap gap-1.5">
        <Badge tone="green">{count('right')} right</Badge>
        <Badge tone="red">{count('wrong')} wrong</Badge>
        {count('dead') > 0 && <Badge>{count('dead')} already out</Badge>}
        {count('open') > 0 && <Badge tone="orange">{count('open')} to play</Badge>}
      </p>
    </div>
  );
}
