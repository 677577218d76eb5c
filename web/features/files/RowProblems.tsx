import { useState } from 'react';
import type { RowProblem } from '#domain/files/rows.ts';
import { countOf } from '#domain/text.ts';
import { Button } from '#web/ui/Button.tsx';
import { Notice } from '#web/ui/Notice.tsx';

const FIRST_SHOWN = 10;
const MORE_SHOWN = 100;

export function RowProblems({ problems, fate }: { problems: readonly RowProblem[]; fate: string }) {
  const [shown, setShown] = useState(FIRST_SHOWN);
  if (problems.length === 0) return null;
  return (
    <Notice tone="yellow" announce>
      <p className="font-semibold">
        {countOf(new Set(problems.map(({ row }) => row)).size, 'row')} {fate}
      </p>
      <ul>
        {problems.slice(0, shown).map(({ row, message }) => (
          <li key={`${row} ${message}`}>
            Row {row}: {message}
          </li>
        ))}
      </ul>
      {problems.length > shown && (
        <Button size="small" className="mt-2" onClick={() => setShown(shown + MORE_SHOWN)}>
          Show {Math.min(MORE_SHOWN, problems.length - shown)} More
        </Button>
      )}
    </Notice>
  );
}
