/**
 * Runs `work` one call at a time. Calls made during a run share one further run, so the promise
 * that a caller gets always covers work that began after the call.
 */
export function singleFlight<Result>(
  work: () => Promise<Result>,
  onError?: (error: unknown) => Result,
) {
  let idle = Promise.resolve();
  let queued: Promise<Result> | undefined;
  return () =>
    (queued ??= idle.then(() => {
      queued = undefined;
      const run = work().catch(onError);
      idle = run.then(ignore, ignore);
      return run;
    }));
}

function ignore() {}
