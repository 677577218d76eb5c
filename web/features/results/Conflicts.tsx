import { Button } from '#web/ui/Button.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import type { Conflict } from './use-result-draft.ts';

const LISTED = 5;

function Choice({ conflicts, all = '' }: { conflicts: Conflict[]; all?: string }) {
  return (
    <div className="flex flex-wrap gap-2 text-ink">
      <Button size="small" onClick={() => conflicts.forEach(({ takeTheirs }) => takeTheirs())}>
        Use {all}Theirs
      </Button>
      <Button size="small" onClick={() => conflicts.forEach(({ keepMine }) => keepMine())}>
        Keep {all}Mine
      </Button>
    </div>
  );
}

export function Conflicts({ conflicts }: { conflicts: Conflict[] }) {
  if (conflicts.length === 0) return null;
  return (
    <Notice tone="yellow" announce>
      <p className="font-semibold">Other results were saved while you were typing.</p>
      <ul aria-label="Conflicts" className="my-2 space-y-3">
        {conflicts.slice(0, LISTED).map((conflict) => (
          <li key={conflict.name} className="space-y-1.5">
            <p>
              <strong>{conflict.name}</strong>
              <span className="block">Saved now: {conflict.theirs}</span>
              <span className="block">You entered: {conflict.mine}</span>
            </p>
            <Choice conflicts={[conflict]} />
          </li>
        ))}
      </ul>
      {conflicts.length > LISTED && (
        <div className="space-y-1.5">
          <p>There are {conflicts.length} in all.</p>
          <Choice conflicts={conflicts} all="All " />
        </div>
      )}
    </Notice>
  );
}
