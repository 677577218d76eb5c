import { useEffect, useState } from 'react';
import { freeNumbers } from '#domain/mechanics/winner-pick/confidence.ts';
import type { WinnerChoice } from '#domain/mechanics/winner-pick/scoring.ts';
import { matchupName } from '#domain/pools/games.ts';
import type { SheetRow } from '#web/features/picks/GameSheet.tsx';
import { RankList } from '#web/ui/RankList.tsx';

type Row = SheetRow<WinnerChoice>;

/** A picked game has its own number. The others take the free ones, where they were left if they can. */
function numberRows(open: Row[], free: number[], parked: ReadonlyMap<string, number>) {
  const numbers = new Map<Row, number>();
  const left = new Set(free);
  const claim = (row: Row, number: number | undefined) => {
    if (number !== undefined && !numbers.has(row) && left.delete(number)) numbers.set(row, number);
  };
  for (const row of open) claim(row, row.choice?.confidence);
  for (const row of open) claim(row, parked.get(row.game.id));
  for (const row of open) claim(row, [...left][0]);
  return [...numbers]
    .map(([row, number]) => ({ row, number }))
    .toSorted((a, b) => b.number - a.number);
}

export default function ConfidenceList({ rows }: { rows: Row[] }) {
  const [parked, setParked] = useState<ReadonlyMap<string, number>>(new Map());
  const closed = rows.filter(({ open }) => !open);
  const free = freeNumbers(
    rows.length,
    closed.flatMap(({ choice }) => choice?.confidence ?? []),
  );
  const ranked = numberRows(
    rows.filter(({ open }) => open),
    free,
    parked,
  );

  function give(row: Row, confidence: number) {
    if (row.choice && row.choice.confidence !== confidence)
      row.onChange({ ...row.choice, confidence });
  }

  function reorder(ids: string[]) {
    const numbers = new Map(ids.map((id, at) => [id, free[at] ?? 1]));
    setParked(new Map([...parked, ...numbers]));
    for (const { row } of ranked) give(row, numbers.get(row.game.id) ?? 1);
  }

  // A game that locks takes back its saved number, which an unsaved change may have given to another.
  useEffect(() => ranked.forEach(({ row, number }) => give(row, number)));

  return (
    <>
      {ranked.length > 0 && (
        <p className="text-sm text-muted">
          A right pick earns its number. Drag your surest to the top, or tap its number.
        </p>
      )}
      <RankList
        tall
        label="Games by confidence"
        noun="Confidence"
        onReorder={reorder}
        items={ranked.map(({ row, number }) => ({
          id: row.game.id,
          name: matchupName(row.game),
          number,
          content: row.draw((choice) => row.onChange({ ...choice, confidence: number })),
        }))}
      />
      {closed
        .toSorted((a, b) => (b.choice?.confidence ?? 0) - (a.choice?.confidence ?? 0))
        .map((row) => (
          <div key={row.game.id} className="flex items-center gap-2 px-1.5">
            <div className="min-w-0 flex-1 pl-1">{row.draw(row.onChange)}</div>
            <p className="grid size-11 shrink-0 place-items-center rounded-full bg-raised font-bold">
              <span className="sr-only">Confidence</span>
              {row.choice?.confidence ?? '–'}
            </p>
          </div>
        ))}
    </>
  );
}
