import { useRef, useState } from 'react';
import type { Calls } from '#domain/mechanics/bracket/tree.ts';
import { Problem } from '#domain/problem.ts';
import { messageOf } from '#web/live/api.ts';
import { saveSheet } from '#web/live/hooks.ts';
import { toastFailure } from '#web/ui/toast.ts';
import { changedCalls } from './use-bracket.ts';

interface Draft {
  calls: Calls;
  /** Every game touched since the last save. A save that failed may yet have arrived. */
  touched: Set<string>;
  guess: number | undefined;
}

/** Shows each pick at once, and saves one request at a time, so that picks arrive in order. */
export function useAutosave(poolId: string, saved: Calls) {
  const [draft, setDraft] = useState<Draft>();
  const [failed, setFailed] = useState(false);
  const latest = useRef<Draft>(undefined);
  const sending = useRef(false);
  const hold = (next: Draft | undefined) => setDraft((latest.current = next));

  async function send(sent: Draft) {
    const picks = [...sent.touched].map((gameId) => {
      const { team = null, games = null } = sent.calls[gameId] ?? {};
      return { gameId, team, games };
    });
    await saveSheet(poolId, { picks, tiebreakerPick: sent.guess });
    if (latest.current === sent) hold(undefined);
  }

  async function flush() {
    if (sending.current) return;
    sending.current = true;
    setFailed(false);
    try {
      while (latest.current) await send(latest.current);
    } catch (error) {
      // What the server refused is dropped. What never reached it is kept, to be sent again.
      const refused = error instanceof Problem && [400, 403, 409].includes(error.status);
      if (refused) hold(undefined);
      setFailed(!refused);
      toastFailure('Your last pick was not saved', messageOf(error, 'Could not reach the site.'));
    }
    sending.current = false;
  }

  const calls = draft?.calls ?? saved;
  function change(next: { calls?: Calls; guess?: number }) {
    const changed = changedCalls(calls, next.calls ?? calls).map(({ gameId }) => gameId);
    if (changed.length === 0 && next.guess === undefined) return;
    hold({
      calls: next.calls ?? calls,
      touched: new Set([...(latest.current?.touched ?? []), ...changed]),
      guess: next.guess ?? latest.current?.guess,
    });
    void flush();
  }

  return { calls, change, unsaved: draft !== undefined, failed, retry: () => void flush() };
}
