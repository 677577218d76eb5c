import { PartyPopper } from 'lucide-react';
import { formatSats } from '#domain/money/sats.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { ShareWin } from './ShareWin.tsx';
import { useRecord } from './use-record.ts';

export function MyWin({ state: { pool } }: { state: PoolState }) {
  const win = useRecord()?.won.find(({ poolId }) => poolId === pool.id);
  if (!win) return null;
  return (
    <section
      aria-label="Your win"
      className="flex animate-rise flex-wrap items-center gap-3 rounded-2xl bg-green-wash p-4"
    >
      <p className="flex flex-1 items-center gap-2 text-lg font-extrabold whitespace-nowrap text-green">
        <PartyPopper /> You won{win.sats > 0 && ` ${formatSats(win.sats)}`}!
      </p>
      <ShareWin win={win} />
    </section>
  );
}
