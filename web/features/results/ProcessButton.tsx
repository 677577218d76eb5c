import { useState } from 'react';
import { api } from '#web/live/api.ts';
import type { PoolState } from '#web/live/hooks.ts';
import { toast, useAction } from '#web/ui/toast.ts';
import { ConfirmResults, questionAbout, type Consequences } from './ConfirmResults.tsx';
import { ProcessBar, type ProcessBarProps } from './ProcessBar.tsx';
import { isWeekly } from './is-weekly.ts';

interface ProcessButtonProps extends ProcessBarProps {
  state: PoolState;
  failure: string;
  body: Record<string, unknown>;
  /** The results would lock the slots named here, which are still open for picks. */
  stillOpen: string[];
}

/** The server rehearses the results first, so that anything serious can be asked about. */
export function ProcessButton({ state, failure, body, stillOpen, ...bar }: ProcessButtonProps) {
  const [asking, setAsking] = useState<{ consequences: Consequences; send: () => Promise<void> }>();
  const { busy, run } = useAction('Error', failure);

  async function start() {
    // With the version, the server refuses results that were typed or confirmed on an old view.
    const request = {
      params: { id: state.pool.id },
      body: { ...body, standingsVersion: state.leaderboard.version },
    };
    async function send() {
      const { pool } = await api('POST /api/pools/:id/results', request);
      toast(
        isWeekly(pool)
          ? 'Weekly results processed successfully!'
          : 'Results processed successfully!',
        pool.status === 'completed'
          ? `Play is over${pool.free ? '' : ', and the prizes are paid'}.`
          : undefined,
      );
      for (const { clear } of bar.drafts) clear();
    }
    const rehearsal = await api('POST /api/pools/:id/results/effect', request);
    const consequences = { ...rehearsal, stillOpen, weekly: state.pool.weeklyPrizes.length > 0 };
    if (rehearsal.changed > 0 && questionAbout(consequences)) setAsking({ consequences, send });
    else await send();
  }

  return (
    <>
      <ProcessBar {...bar} busy={busy} onProcess={() => run(start)} />
      {asking && (
        <ConfirmResults
          consequences={asking.consequences}
          onConfirm={() => run(asking.send)}
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}
