import { useState } from 'react';
import { create } from 'zustand';
import { messageOf } from '#web/live/api.ts';
import { NO_ANSWER } from '#web/live/send-change.ts';

interface Toast {
  id: number;
  title: string;
  description?: string | undefined;
  kind: 'success' | 'failure' | 'undecided';
}

/** There is one toast at a time, so a new one replaces the last. */
export const toastStore = create<{ toast?: Toast | undefined }>(() => ({}));

let shown = 0;
const show = (kind: Toast['kind']) => (title: string, description?: string) =>
  toastStore.setState({ toast: { id: ++shown, title, description, kind } });

export const toast = show('success');
/** This is for what has not ended either way, where a tick would be read as a yes. */
export const toastUndecided = show('undecided');

/** A change that got no answer has not failed, whatever title its caller had ready. */
export const toastFailure = (title: string, description?: string) =>
  description?.startsWith(NO_ANSWER)
    ? toastUndecided('Not confirmed', description)
    : show('failure')(title, description);

/** This runs a request for a button. It is `busy` meanwhile, and shows any failure in a toast. */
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
