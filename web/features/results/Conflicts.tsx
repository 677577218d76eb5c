import { Button } from '#web/ui/Button.tsx';
import { Notice } from '#web/ui/Notice.tsx';
import type { Clash } from './use-result-draft.ts';

const LISTED = 5;

function Choice({ clashes, all = '' }: { clashes: Clash[]; all?: string }) {
  return (
    <div className="flex flex-wrap gap-2 text-ink">
      <Button size="small" onClick={() => clashes.forEach(({ takeTheirs }) => takeTheirs())}>
        Use {all}Theirs
      </Button>
      <Button size="small" onClick={() => clashes.forEach(({ keepMine }) => keepMine())}>
        Keep {all}Mine
      </Button>
    </div>
  );
}

export function Clashes({ clashes }: { clashes: Clash[] }) {
  if (clashes.length === 0) return null;
  return (
    <Notice tone="yellow" announce>
      <p className="font-semibold">Other results were saved while you were typing.</p>
      <ul aria-label="Conflicts" className="my-2 space-y-3">
        {clashes.slice(0, LISTED).map((clash) => (
          <li key={clash.name} className="space-y-1.5">
            <p>
              <strong>{clash.name}</strong>
              <span className="block">Saved now: {clash.theirs}</span>
              <span className="block">You entered: {clash.mine}</span>
            </p>
            <Choice clashes={[clash]} />
          </li>
        ))}
      </ul>
      {clashes.length > LISTED && (
        <div className="space-y-1.5">
          <p>There are {clashes.length} in all.</p>
          <Choice clashes={clashes} all="All " />
        </div>
      )}
    </Notice>
  );
}
