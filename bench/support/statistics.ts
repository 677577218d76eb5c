import { now } from './child.ts';

export async function timed(work) {
  const start = now();
  await work();
  return now() - start;
}

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

/** Takes turns, so that a noisy moment hits both, and gives each one's median after a warm-up. */
export async function byTurns(rounds, ours, baseline) {
  const samples = [];
  for (let round = 0; round <= rounds; round++)
    samples.push([await ours(round), await baseline(round)]);
  const medianOf = (side) =>
    percentile(
      samples.slice(1).map((pair) => pair[side]),
      0.5,
    );
  return { ours: medianOf(0), baseline: medianOf(1) };
}
