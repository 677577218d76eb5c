import { useState } from 'react';
import { create } from 'zustand';
import { messageOf } from '#web/live/api.ts';

interface Toast {
  id: number;
  title: string;
  description?: string | undefined;
  kind: 'success' | 'failure' | 'undecided';
}

/** One at a time: a new toast replaces the last. */
export const toastStore = create<{ toast?: Toast | undefined }>(() => ({}));

let shown = 0;
const show = (kind: Toast['kind']) => (title: string, description?: string) =>
  toastStore.setState({ toast: { id: ++shown, title, description, kind } });

export const toast = show('success');
export const toastFailure = show('failure');
/** For what has not ended either way, where a tick would be read as a yes. */
export const toastUndecided = show('undecided');

/** Runs a request for a button: says when it is under way, and toasts its failure. */
export function useAction(failureTitle: string, fallback: string) {
  const [busy, setBusy] = useState(false);
  function run(work: () => Promise<unknown>) {
    setBusy(true);
    void work()
      .catch((error: unknown) => toastFailure(failureTitle, messageOf(error, fallback)))
      .finally(() => setBusy(false));
  }
  return { busy, run };
}
