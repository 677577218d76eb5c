import { setImmediate } from 'node:timers/promises';

export interface Clock {
  now(): Date;
}

export const systemClock: Clock = { now: () => new Date() };

export const after = (instant: Date, milliseconds: number) =>
  new Date(instant.getTime() + milliseconds);

/** Stops waiting, but cannot stop the work: a caller must read the failure as "unknown". */
export function withinTime<Result>(work: Promise<Result>, milliseconds: number): Promise<Result> {
  return new Promise((resolve, reject) => {
    const giveUp = () => reject(new Error(`No answer in ${milliseconds} ms`));
    const timer = setTimeout(giveUp, milliseconds);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

const SLICE_MS = 10;

/** Returns a function for a long loop to await in each round, which lets other requests in. */
export function timeSlices() {
  let began = performance.now();
  return async () => {
    if (performance.now() - began < SLICE_MS) return;
    await setImmediate();
    began = performance.now();
  };
}
