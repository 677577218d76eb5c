import { ArrowRight } from 'lucide-react';
import { Fragment, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { fitNumbers, freeNumbers } from '#domain/mechanics/winner-pick/confidence.ts';
import type { WinnerChoice } from '#domain/mechanics/winner-pick/scoring.ts';
import { matchupName, outcomeName } from '#domain/pools/games.ts';
import type { GameView } from '#domain/protocol/pool-views.ts';
import { capitalised } from '#domain/text.ts';
import type { LayoutProps, SheetRow } from '#web/features/picks/GameSheet.tsx';
import { Button } from '#web/ui/Button.tsx';
import { RankList } from '#web/ui/RankList.tsx';
import { Segments } from '#web/ui/Segments.tsx';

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

/** A longer slate is picked first, in order of kickoff, and then ranked in a list of short lines. */
const MOST_IN_ONE_VIEW = 16;

function PickInShort({ game, choice }: Row) {
  const rival =
    choice && choice.pick !== 'draw' && game[choice.pick === 'home' ? 'awayTeam' : 'homeTeam'];
  return (
    <p className="grid text-sm *:truncate">
      <span className={choice ? 'font-bold' : 'font-semibold text-yellow'}>
        {choice ? capitalised(outcomeName(game, choice.pick)) : 'No pick yet'}
      </span>{' '}
      <span className="text-xs text-muted">
        {[rival ? `over ${rival}` : matchupName(game), game.title].filter(Boolean).join(' · ')}
      </span>
    </p>
  );
}

export default function ConfidenceList({ rows, entryId, onChoose }: LayoutProps<WinnerChoice>) {
  const [remembered, remember] = useUnpickedNumbers(entryId);
  const [ranking, setRanking] = useState(false);
  const top = useRef<HTMLDivElement>(null);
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

  function startRanking() {
    flushSync(() => setRanking(true));
    top.current
      ?.querySelector<HTMLElement>('[aria-pressed="true"]')
      ?.focus({ preventScroll: true });
    top.current?.scrollIntoView();
  }

  function reorder(ids: string[]) {
    const numbers = Object.fromEntries(ids.map((id, at) => [id, free[at] ?? 1]));
    remember(numbers);
    onChoose(
      ranked.flatMap(({ row: { game, choice } }): [GameView, WinnerChoice][] =>
        choice ? [[game, { ...choice, confidence: numbers[game.id] ?? 1 }]] : [],
      ),
    );
  }

  const drawn = ({ row, number }: (typeof ranked)[number]) =>
    row.draw((choice) => onChoose([[row.game, { ...choice, confidence: number }]]));
  const long = rows.length > MOST_IN_ONE_VIEW && ranked.length > 1;
  const byKickoff = ranked.toSorted((a, b) => rows.indexOf(a.row) - rows.indexOf(b.row));

  return (
    <>
      {long && (
        <div ref={top} className="scroll-mt-4">
          <Segments
            options={[
              [false, '1. Pick Winners'],
              [true, '2. Rank Them'],
            ]}
            value={ranking}
            onChange={setRanking}
          />
        </div>
      )}
      {long && !ranking ? (
        <>
          <div className="grid gap-x-6 gap-y-5 md:grid-cols-2">
            {byKickoff.map((item) => (
              <Fragment key={item.row.game.id}>{drawn(item)}</Fragment>
            ))}
          </div>
          <Button className="w-full" onClick={startRanking}>
            Rank Your Picks <ArrowRight />
          </Button>
        </>
      ) : (
        <>
          {ranked.length > 0 && (
            <p className="text-sm text-muted">
              A right pick earns its number. Drag your surest to the top, or tap its number.
            </p>
          )}
          <RankList
            tall={!long}
            label="Games by confidence"
            noun="Confidence"
            onReorder={reorder}
            items={ranked.map((item) => ({
              id: item.row.game.id,
              name: matchupName(item.row.game),
              number: item.number,
              content: long ? <PickInShort {...item.row} /> : drawn(item),
            }))}
          />
        </>
      )}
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
