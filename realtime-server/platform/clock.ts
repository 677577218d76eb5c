import { chunksOf } from '#domain/collections.ts';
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

const SLICE_MS = 5;

/** Returns a function for a long loop to await in each round, which lets other requests in. */
export function timeSlices() {
  let began = performance.now();
  return async () => {
    if (performance.now() - began < SLICE_MS) return;
    await setImmediate();
    began = performance.now();
  };
}

const ITEMS_A_SLICE = 1000;

/** Maps a list that may be very long, and lets other requests in as it goes. */
export async function mapInSlices<Item, Made>(items: readonly Item[], make: (item: Item) => Made) {
  if (items.length <= ITEMS_A_SLICE) return items.map((item) => make(item));
  const pause = timeSlices();
  const made: Made[] = [];
  for (const slice of chunksOf(items, ITEMS_A_SLICE)) {
    for (const item of slice) made.push(make(item));
    await pause();
  }
  return made;
}

/** Runs work that yields wherever it can be interrupted, and lets other requests in there. */
export async function runInSlices<Result>(work: Generator<void, Result>) {
  const pause = timeSlices();
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
    await pause();
  }
}
