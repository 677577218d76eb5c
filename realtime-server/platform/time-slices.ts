import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 10;

/** For a long loop. Await what it returns in each round, and other requests are heard meanwhile. */
export function timeSlices() {
  let began = performance.now();
  return async () => {
    if (performance.now() - began < SLICE_MS) return;
    await setImmediate();
    began = performance.now();
  };
}
