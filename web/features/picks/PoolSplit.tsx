import { useState } from 'react';
import type { SplitView } from '#domain/protocol/picks.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { inDisclosure } from '#web/ui/Disclosure.tsx';
import { Awaiting } from '#web/ui/states.tsx';
import { SplitList, useSplits } from './splits.tsx';
import { useWeek } from './use-week.ts';
import { WeekPicker } from './WeekPicker.tsx';

const TITLE = 'How the Pool Picked';

function Weeks({ splits }: { splits: SplitView[] }) {
  const picker = useWeek(splits, () => false);
  return (
    <>
      {picker.weeks.length > 1 && <WeekPicker {...picker} />}
      <SplitList splits={splits.filter(({ week }) => week === picker.week)} />
    </>
  );
}

function Season({ state }: { state: PoolState }) {
  const load = useSplits(state);
  if (!load.data) return <Awaiting load={load}>Loading picks...</Awaiting>;
  const splits = load.data.splits.filter(({ sides }) => sides.length > 0);
  if (splits.length === 0) return <p className="text-muted">Picks are counted as they lock.</p>;
  return <Weeks splits={splits} />;
}

export const WeeklySplit = inDisclosure(TITLE, Season);

export function SheetSplit({ state }: { state: PoolState }) {
  const splits = useSplits(state).data?.splits ?? [];
  const [open, setOpen] = useState(false);
  if (splits.length === 0) return null;
  return (
    <details className="space-y-3" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary className="py-1 font-semibold">{TITLE}</summary>
      {open && <SplitList splits={splits} />}
    </details>
  );
}
