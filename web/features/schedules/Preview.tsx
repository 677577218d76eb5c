import { useState } from 'react';
import { weeksOf } from '#domain/pools/weeks.ts';
import type { FileGame } from '#domain/protocol/files.ts';
import { countOf, formatNumber } from '#domain/text.ts';
import { ErrorNotice, Notice } from '#web/ui/Notice.tsx';
import { useShowMore } from '#web/ui/use-show-more.tsx';
import { TakeButton } from '../files/FileImport.tsx';
import { Decisions, type Decided, type Decision } from './Decisions.tsx';
import { GameChoice } from './GameChoice.tsx';
import { WeekChoice } from './WeekChoice.tsx';

const FIRST_LINES = 5;

interface Line {
  title: string;
  detail: string;
}

/** A review says what importing would do, in the words of the page that imports. */
export interface Review {
  summary: string;
  /** Each list is keyed by its heading, and an empty one is not shown. */
  lists: Record<string, Line[]>;
  /** Nothing is imported until each is decided. */
  decisions?: Decision[];
  /** This is the button's label, and is undefined when there is nothing to import. */
  action: string | undefined;
  fault?: string | undefined;
}

export interface PreviewOptions {
  /** Giving this offers a choice of games, starting with its weeks. It may also rename weeks. */
  arrange?: (games: FileGame[]) => { games: FileGame[]; weeks: string[] };
  /** A pool may have a word of its own for the file's weeks. */
  nameOfWeek?: (week: string) => string;
  review: (games: FileGame[], all: FileGame[], decided: Decided) => Review;
  onImport: (games: FileGame[], all: FileGame[], decided: Decided) => void;
}

function Lines({ heading, lines }: { heading: string; lines: Line[] }) {
  const { shown, more } = useShowMore(lines, FIRST_LINES);
  if (lines.length === 0) return null;
  return (
    <div>
      <p className="text-sm font-bold">
        {heading} ({formatNumber(lines.length)})
      </p>
      <ul aria-label={heading} className="divide-y text-sm">
        {shown.map(({ title, detail }, index) => (
          <li key={index} className="py-1.5">
            <p className="font-medium">{title}</p>
            <p className="text-xs text-muted">{detail}</p>
          </li>
        ))}
      </ul>
      {more}
    </div>
  );
}

interface PreviewProps extends PreviewOptions {
  games: FileGame[];
  disabled: boolean;
  onDone: () => void;
}

export function Preview({
  games,
  arrange,
  review,
  nameOfWeek = (week) => week,
  ...props
}: PreviewProps) {
  const [arranged] = useState(() => arrange?.(games));
  const [weeks, setWeeks] = useState(arranged?.weeks);
  const all = arranged?.games ?? games;
  const [dropped, setDropped] = useState<ReadonlySet<FileGame>>(new Set());
  const [decided, setDecided] = useState<Decided>(new Map());
  const offered = weeks ? all.filter(({ week }) => weeks.includes(week)) : all;
  const chosen = offered.filter((game) => !dropped.has(game));
  const { summary, lists, decisions = [], action, fault } = review(chosen, all, decided);
  const undecided = decisions.filter(({ key }) => !decided.has(key)).length;
  return (
    <>
      {weeks && (
        <WeekChoice nameOf={nameOfWeek} weeks={weeksOf(all)} chosen={weeks} onChange={setWeeks} />
      )}
      {weeks && all.length > 1 && (
        <GameChoice
          nameOfWeek={nameOfWeek}
          games={offered}
          dropped={dropped}
          onChange={setDropped}
        />
      )}
      <Notice announce>{summary}</Notice>
      <Decisions decisions={decisions} decided={decided} onChange={setDecided} />
      {Object.entries(lists).map(([heading, lines]) => (
        <Lines key={heading} heading={heading} lines={lines} />
      ))}
      <ErrorNotice>{fault}</ErrorNotice>
      <TakeButton
        label={undecided > 0 ? `Decide ${countOf(undecided, 'Game')} First` : action}
        waiting={props.disabled || undecided > 0 || Boolean(fault)}
        done={props.onDone}
        onTake={() => props.onImport(chosen, all, decided)}
      />
    </>
  );
}
