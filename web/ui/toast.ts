import { useState } from 'react';
import { create } from 'zustand';
import { messageOf } from '#web/live/api.ts';

interface Toast {
  id: number;
  title: string;
  description?: string | undefined;
  failure: boolean;
}

/** One at a time: a new toast replaces the last. */
export const toastStore = create<{ toast?: Toast | undefined }>(() => ({}));

let shown = 0;
const show = (failure: boolean) => (title: string, description?: string) =>
  toastStore.setState({ toast: { id: ++shown, title, description, failure } });

export const toast = show(false);
export const toastFailure = show(true);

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
