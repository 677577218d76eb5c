/**
 * Runs `work` one call at a time. Calls made during a run share one further run, so the promise
 * that a caller gets always covers work that began after the call.
 */
export function singleFlight(work: () => Promise<void>, onError: (error: unknown) => void) {
  let running = Promise.resolve();
  let queued: Promise<void> | undefined;
  return () => {
    queued ??= running.then(() => {
      queued = undefined;
      running = work().catch(onError);
      return running;
    });
    return queued;
  };
}
