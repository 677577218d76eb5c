import type { RowProblem } from '#domain/files/rows.ts';
import { countOf } from '#domain/text.ts';
import { Notice } from '#web/ui/Notice.tsx';
import { useShowMore } from '#web/ui/use-show-more.tsx';

const FIRST_SHOWN = 10;

export function RowProblems({ problems, fate }: { problems: readonly RowProblem[]; fate: string }) {
  const { shown, more } = useShowMore(problems, FIRST_SHOWN);
  if (problems.length === 0) return null;
  return (
    <Notice tone="yellow" announce>
      <p className="font-semibold">
        {countOf(new Set(problems.map(({ row }) => row)).size, 'row')} {fate}
      </p>
      <ul>
        {shown.map(({ row, message }) => (
          <li key={`${row} ${message}`}>
            Row {row}: {message}
          </li>
        ))}
      </ul>
      {more}
    </Notice>
  );
}
