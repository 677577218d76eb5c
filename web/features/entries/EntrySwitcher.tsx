import clsx from 'clsx';
import { Copy, Plus } from 'lucide-react';
import { useState } from 'react';
import { roomForEntries } from '#domain/pools/entries.ts';
import type { StandingView } from '#domain/protocol/pool-views.ts';
import { formatPoints, ordinal } from '#domain/text.ts';
import { openCheckout } from '#web/features/payments/checkout.ts';
import { MORE_ENTRIES } from '#web/features/payments/purchases.ts';
import { EntryLabel } from '#web/features/picks/EntrantName.tsx';
import { useUnpicked } from '#web/features/picks/use-unpicked.ts';
import { viewEntry, type PoolState } from '#web/live/hooks.ts';
import { Badge } from '#web/ui/Badge.tsx';
import { Button } from '#web/ui/Button.tsx';
import { Card } from '#web/ui/Card.tsx';
import { CopyPicks } from './CopyPicks.tsx';

function statusOf(row: StandingView, unpicked: ReturnType<typeof useUnpicked>) {
  if (row.eliminated) return ['Out', 'text-red'];
  const { count = 0, weeks = [] } = unpicked.of(row.entryId) ?? {};
  if (count > 0) return [`${count} to pick`, 'text-orange'];
  if (row.score !== 0) return [`${ordinal(row.rank)} · ${formatPoints(row.score)}`, 'text-muted'];
  return weeks.length > 0 ? ['Picks are in', 'text-green'] : [formatPoints(0), 'text-muted'];
}

/** Everything below it on the page is about the entry that is pressed. */
export function EntrySwitcher({ state, me }: { state: PoolState; me: StandingView }) {
  const { pool, mine } = state;
  const unpicked = useUnpicked(state);
  const [copying, setCopying] = useState(false);
  const mayAdd = pool.joinable && roomForEntries(pool, mine.length) > 0;
  const mayCopy = mine.length > 1 && Boolean(unpicked.of(me.entryId)?.weeks.length);
  if (mine.length < 2 && !mayAdd) return null;

  return (
    <Card title="Your Entries" aside={<Badge>{`${mine.length} of ${pool.entriesPerUser}`}</Badge>}>
      <ul className="-m-1 grid max-h-52 grid-cols-[repeat(auto-fit,minmax(5.75rem,1fr))] gap-1.5 overflow-y-auto p-1 sm:grid-cols-4">
        {mine.map((row) => {
          const [status, color] = statusOf(row, unpicked);
          return (
            <li key={row.entryId} className="min-w-0">
              <button
                type="button"
                aria-pressed={row.entryId === me.entryId}
                title={row.teamName ?? row.username}
                className="grid min-h-12 w-full content-center rounded-xl border border-edge px-2 py-1 text-left text-sm aria-pressed:border-accent aria-pressed:bg-orange-wash aria-pressed:ring-1 aria-pressed:ring-accent"
                onClick={() => viewEntry(pool.id, row.entryId)}
              >
                <EntryLabel entry={row} /> <span className={clsx('text-xs', color)}>{status}</span>
              </button>
            </li>
          );
        })}
      </ul>
      {(mayAdd || mayCopy) && (
        <div className="mt-3 flex gap-2 *:flex-1 sm:*:flex-none">
          {mayAdd && (
            <Button
              size="small"
              onClick={() => openCheckout({ type: 'entry_fee', purchase: MORE_ENTRIES, pool })}
            >
              <Plus /> Add Entry
            </Button>
          )}
          {mayCopy && (
            <Button size="small" onClick={() => setCopying(true)}>
              <Copy /> Copy Picks
            </Button>
          )}
        </div>
      )}
      {copying && <CopyPicks state={state} me={me} onClose={() => setCopying(false)} />}
    </Card>
  );
}
