import { BellRing } from 'lucide-react';
import { NUDGES_A_WEEK } from '#domain/pools/reminders.ts';
import type { PoolView } from '#domain/protocol/pool-views.ts';
import { countOf } from '#domain/text.ts';
import { api } from '#web/live/api.ts';
import { useMembers } from '#web/live/hooks.ts';
import { useLoad } from '#web/live/use-load.ts';
import { Button } from '#web/ui/Button.tsx';
import { toast, useAction } from '#web/ui/toast.ts';

/** A nudge is logged, so the log's latest line tells when another commissioner has sent one. */
export function NudgeButton({ pool }: { pool: PoolView }) {
  const params = { id: pool.id };
  const lastLine = useMembers(pool.id).state?.log[0]?.id;
  const { data, reload } = useLoad(pool.id, `${pool.nextLockAt} ${lastLine}`, () =>
    api('GET /api/pools/:id/nudge', { params }),
  );
  const { busy, run } = useAction('Nudge not sent', 'Please try again.');
  if (!data?.week) return null;

  async function send() {
    const { nudged, week } = await api('POST /api/pools/:id/nudge', { params }).finally(reload);
    toast(
      'Nudge sent',
      `${countOf(nudged, 'player was', 'players were')} reminded to pick for ${week}.`,
    );
  }

  // One that waits only for the time stays pressable, since this page may be left open until then.
  const spent = data.reason !== null && data.nextAt === null;
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-1.5">
      <Button size="small" disabled={spent} busy={busy && 'Sending...'} onClick={() => run(send)}>
        <BellRing /> Nudge for {data.week}
      </Button>
      <p className="min-w-40 flex-1 text-xs text-muted">
        {data.reason
          ? `${data.reason}.`
          : `Reminds those with picks to make. A week can have ${NUDGES_A_WEEK} nudges.`}
      </p>
    </div>
  );
}
