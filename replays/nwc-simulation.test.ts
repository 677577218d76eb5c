import { expect, it } from 'vitest';
import { simulate } from './simulation/run.ts';

const seed = Number(process.env.SIMULATION_SEED || 1);
const steps = Number(process.env.SIMULATION_STEPS || 200);
const ENOUGH_FOR_ANY_SEED = 4000;

const CASES = [
  'request lost or held back',
  'payment sent again',
  'late request paid',
  'late request ignored',
  'payment never sent, and refunded',
  'payment throws after sending',
  'hanging payment paid',
  'hanging payment failed',
  'failedPaymentSettles',
  'fee beyond the cap booked to the operator',
  'lost wake-up',
  'repeated wake-up',
  'paid too late',
  'restart',
];
const missedIn = ({ seen }) => CASES.filter((name) => !seen.has(name));

it(
  `accounts for every sat over Nostr Wallet Connect, through at least ${steps} steps from seed ${seed}`,
  { timeout: Math.max(steps, ENOUGH_FOR_ANY_SEED) * 1000 },
  async () => {
    const wantsMore = (world) => world.steps < ENOUGH_FOR_ANY_SEED && missedIn(world).length > 0;
    const world = await simulate({ seed, steps, wantsMore, overNwc: true });
    if (process.env.SIMULATION_STEPS) console.info(world.steps, Object.fromEntries(world.seen));
    expect(missedIn(world), `cases that seed ${seed} never met`).toEqual([]);
  },
);
