import { useState } from 'react';
import { fitNumbers, freeNumbers } from '#domain/mechanics/winner-pick/confidence.ts';
import type { WinnerChoice } from '#domain/mechanics/winner-pick/scoring.ts';
import { matchupName } from '#domain/pools/games.ts';
import type { GameView } from '#domain/protocol/pool-views.ts';
import type { LayoutProps, SheetRow } from '#web/features/picks/GameSheet.tsx';
import { RankList } from '#web/ui/RankList.tsx';

type Row = SheetRow<WinnerChoice>;
type UnpickedNumbers = Record<string, number>;

/** Picked games keep their numbers. The others take the rest, in their remembered order. */
function numberRows(open: Row[], free: number[], remembered: UnpickedNumbers) {
  const numbers = new Map<Row, number>();
  for (const wishOf of [
    ({ choice }: Row) => choice?.confidence,
    ({ game }: Row) => remembered[game.id],
    () => Infinity,
  ]) {
    const wishes = open
      .flatMap((row) => {
        const wish = numbers.has(row) ? undefined : wishOf(row);
        return wish ? [{ row, wish }] : [];
      })
      .toSorted((a, b) => Number(b.wish > a.wish) - Number(b.wish < a.wish));
    const taken = new Set(numbers.values());
    const given = fitNumbers(
      wishes.map(({ wish }) => wish),
      free.filter((number) => !taken.has(number)),
    );
    wishes.forEach(({ row }, at) => numbers.set(row, given[at] ?? 1));
  }
  return [...numbers]
    .map(([row, number]) => ({ row, number }))
    .toSorted((a, b) => b.number - a.number);
}

/** A game with no pick has nothing to save, so its place in the order is kept on the device. */
function useUnpickedNumbers(entryId: string) {
  const name = `confidence ${entryId}`;
  const [remembered, setRemembered] = useState(
    () => JSON.parse(localStorage.getItem(name) ?? '{}') as UnpickedNumbers,
  );
  function remember(numbers: UnpickedNumbers) {
    setRemembered({ ...remembered, ...numbers });
    localStorage.setItem(name, JSON.stringify({ ...remembered, ...numbers }));
  }
  return [remembered, remember] as const;
}

export default function ConfidenceList({ rows, entryId, onChoose }: LayoutProps<WinnerChoice>) {
  const [remembered, remember] = useUnpickedNumbers(entryId);
  const closed = rows.filter(({ open }) => !open);
  const free = freeNumbers(
    rows.length,
    closed.flatMap(({ choice }) => choice?.confidence ?? []),
  );
  const ranked = numberRows(
    rows.filter(({ open }) => open),
    free,
    remembered,
  );

  function reorder(ids: string[]) {
    const numbers = Object.fromEntries(ids.map((id, at) => [id, free[at] ?? 1]));
    remember(numbers);
    onChoose(
      ranked.flatMap(({ row: { game, choice } }): [GameView, WinnerChoice][] =>
        choice ? [[game, { ...choice, confidence: numbers[game.id] ?? 1 }]] : [],
      ),
    );
  }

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
          content: row.draw((choice) => onChoose([[row.game, { ...choice, confidence: number }]])),
        }))}
      />
      {closed
        .toSorted((a, b) => (b.choice?.confidence ?? 0) - (a.choice?.confidence ?? 0))
        .map((row) => (
          <div key={row.game.id} className="flex items-center gap-2 px-1.5">
            <div className="min-w-0 flex-1 pl-1">{row.draw(() => undefined)}</div>
            <p className="grid size-11 shrink-0 place-items-center rounded-full bg-raised font-bold">
              <span className="sr-only">Confidence</span>
              {row.choice?.confidence ?? '–'}
            </p>
          </div>
        ))}
    </>
  );
}
